// Times a reaction, from the frame that drew a card to the touch or the key.

/** @import { Send } from "./messages" */

const REPORT_MS = 25;
/** A touch can reach the page this long after its `timeStamp`, so reports stay behind by as much. */
const INPUT_DELAY_MS = 30;
/** A `timeStamp` that is older than this, on a page that was not busy, is from a clock that lags. */
const LONGEST_DELAY_MS = 100;

export class Stopwatch {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.latest = this.earlier = { flip: 0, drawnAt: performance.now() };
    this.running = false;
    this.reports = 0;
    this.idleAt = 0;
  }

  /**
   * Call this inside the animation-frame callback that draws the card.
   * @param {number} flip
   */
  start(flip) {
    // The host names the card in every update, but it is timed from the first.
    if (this.running && flip === this.latest.flip) return;
    this.stop();
    this.earlier = this.latest;
    // Laying out the card takes several milliseconds, so that is done before the clock is read.
    document.body.getBoundingClientRect();
    // The callback's own argument is the start of the frame, which can be 10 ms earlier.
    this.latest = { flip, drawnAt: performance.now() };
    this.idleAt = this.latest.drawnAt;
    this.running = true;
    this.send({ do: "Drawn", flip });
    this.reports = setInterval(() => this.report(), REPORT_MS);
  }

  stop() {
    clearInterval(this.reports);
    this.running = false;
  }

  /**
   * When a press was made. Its stamp is the best guide, unless that cannot be true.
   * @param {number} stamp
   */
  timeOf(stamp) {
    const now = performance.now();
    return stamp > now || stamp < this.idleAt - LONGEST_DELAY_MS ? now : stamp;
  }

  /**
   * The flip that was on the screen at a time, and how long it had been there.
   * @param {number} time
   */
  read(time) {
    const { flip, drawnAt } = time >= this.latest.drawnAt ? this.latest : this.earlier;
    return { on: flip, ms: Math.max(0, Math.floor(time - drawnAt)) };
  }

  report() {
    this.idleAt = performance.now();
    const time = this.idleAt - INPUT_DELAY_MS;
    if (time >= this.latest.drawnAt) this.send({ do: "Waited", ...this.read(time) });
  }
}
