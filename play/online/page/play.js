// A live game: it chooses when to draw the host's pictures, and sends back presses.

/** @import { Move, Picture, Seated, Send, Status, Told } from "./messages" */

import { drawBubbles } from "./bubbles.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { announce, byId, write } from "./dom.js";
import { clearLog, log } from "./help.js";
import { Stopwatch } from "./stopwatch.js";
import { drawPicture } from "./table.js";
import { notice, Talk } from "./talk.js";

export class Play {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.stopwatch = new Stopwatch(send);
    this.controls = new Controls((move, time) => this.play(move, time));
    this.clock = new Clock();
    /** @type {{ picture: Picture, until: number } | null} */
    this.held = null;
    this.seated = false;
    this.talk = new Talk();
    this.prompt = "";
    this.frame = 0;
  }

  /** @param {Seated} seated */
  sit(seated) {
    this.seated = seated.seat !== null;
    this.prompt = "";
    this.held = null;
    this.stopwatch.stop();
    this.clock.stop();
    this.clock = new Clock();
    clearLog();
    // What happened before now goes to the log, but is not read aloud.
    const { picture } = seated.told;
    this.hear({ ...seated.told, picture: { ...picture, spoken: picture.outcome } });
  }

  /** @param {Told} told */
  hear({ update: { status }, picture }) {
    if (!status.running || status.over) this.stopwatch.stop();
    const quotes = picture.said.map(({ name, text }) => `${name}: “${text}”`);
    log([...picture.news, ...(this.talk.muted ? [] : quotes)]);
    this.speak(picture, status);
    this.clock.hear(picture, status);
    const [said, lesson] = [this.talk.toShow(picture), this.talk.toTeach(picture)];
    const shown = { ...this.withHeldOutcome(picture), said, lesson };
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw(shown, status));
  }

  /**
   * A verdict stays until it has been read. It leaves with a later picture, and never by itself.
   * @param {Picture} picture
   */
  withHeldOutcome(picture) {
    const now = performance.now();
    if (this.held && now >= this.held.until) this.held = null;
    if (picture.hold && (picture.hold.is_yours || !this.held?.picture.hold?.is_yours)) {
      this.held = { picture, until: now + picture.hold.reading_ms };
    }
    const { outcome, outcome_tone } = this.held?.picture ?? picture;
    return { ...picture, outcome, outcome_tone };
  }

  /** The host cannot be reached, so nothing on show is live. */
  freeze() {
    cancelAnimationFrame(this.frame);
    this.stopwatch.stop();
    this.clock.stop();
    byId("table").inert = true;
  }

  toggleMute() {
    this.talk.muted = !this.talk.muted;
    const words = this.talk.muted ? "The bots are muted." : "The bots may talk again.";
    drawBubbles([notice(words)]);
  }

  /**
   * @param {Picture} picture
   * @param {Status} status
   */
  draw(picture, status) {
    const live = status.running && !status.over;
    byId("table").inert = false;
    const stopped = whyStopped(status);
    drawPicture(picture, stopped && String(status.countdown || "Paused"));
    write("lesson", picture.lesson);
    if (stopped) write("caption", stopped);
    else if (!picture.prompt && picture.seats.some((seat) => seat.you && seat.card)) {
      write("caption", "This is your card.");
    }
    // The host ignores the flips and slaps of a seat that it takes to be away.
    const away = picture.pile !== null && picture.seats.some((seat) => seat.you && seat.away);
    if (live && away) write("caption", "You are away until the host hears that you are back.");
    const usable = live && !away;
    const buttons = picture.buttons.map((each) => ({ ...each, enabled: each.enabled && usable }));
    if (this.seated && live && status.only_bots_left) {
      buttons.push({ do: "SkipToResult", label: "Skip to the result", enabled: true });
    }
    this.controls.show(buttons);
    if (this.seated && live && status.undrawn !== null) this.stopwatch.start(status.undrawn);
  }

  /**
   * @param {Move} move
   * @param {number} time
   */
  play(move, time) {
    if (move !== "Flip" && move !== "Slap") return this.send({ do: move });
    this.send({ do: move, ...this.stopwatch.read(this.stopwatch.timeOf(time)) });
  }

  /**
   * @param {Picture} picture
   * @param {Status} status
   */
  speak(picture, status) {
    const prompt = whyStopped(status) || picture.prompt;
    const lines = prompt && prompt !== this.prompt ? [...picture.spoken, prompt] : picture.spoken;
    this.prompt = prompt;
    document.title = `${prompt} Screwball`.trim();
    if (lines.length) announce(lines.join(" "));
  }
}

/** @param {Status} status */
function whyStopped({ running, over, countdown }) {
  if (running || over) return "";
  return countdown ? "Get ready." : "The game is paused.";
}
