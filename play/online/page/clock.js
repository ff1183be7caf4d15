// Runs the game's time on between updates, for a timed game and for a turn that will not wait.

/** @import { Picture, Status } from "./messages" */

import { write } from "./dom.js";

const TICK_MS = 200;

export class Clock {
  constructor() {
    this.time = 0;
    this.turnEndsAt = /** @type {number | null} */ (null);
    this.ticks = 0;
  }

  /**
   * @param {Picture} picture
   * @param {Status} status
   */
  hear(picture, status) {
    this.stop();
    const heardAt = performance.now();
    if (picture.waits_ms === null) this.turnEndsAt = null;
    else if (this.turnEndsAt === null) this.turnEndsAt = status.t + picture.waits_ms;
    const tick = () => {
      // A host that waits for a slow link falls behind, but a clock must not run backward.
      this.time = Math.max(this.time, status.t + performance.now() - heardAt);
      this.draw(picture);
    };
    tick();
    if (status.running && !status.over) this.ticks = setInterval(tick, TICK_MS);
  }

  stop() {
    clearInterval(this.ticks);
  }

  /** @param {Picture} picture */
  draw({ ends_at, if_away }) {
    write("clock", ends_at === null ? "" : timeLeft(this.secondsTo(ends_at)));
    const warning =
      this.turnEndsAt === null
        ? `The game goes on while you read. ${if_away}`
        : `It is your turn. Your card is kept for you in ${this.secondsTo(this.turnEndsAt)} s.`;
    write("help-warning", warning);
  }

  /** @param {number} time */
  secondsTo(time) {
    return Math.max(0, Math.ceil((time - this.time) / 1000));
  }
}

/** @param {number} seconds */
function timeLeft(seconds) {
  if (!seconds) return "LAST PILE";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}
