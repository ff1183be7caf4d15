// The table. It draws the host's picture and sends back presses, and it knows no rules.

/** @import { Move, Picture, Seated, Send, Status, Told } from "./messages" */

import { drawCard } from "./cards.js";
import { Controls } from "./controls.js";
import { announce, byId, fill, make, paragraphs, write } from "./dom.js";
import { clearLog, log } from "./help.js";
import { drawSeats } from "./seats.js";
import { Stopwatch } from "./stopwatch.js";

const REMARK_MS = 4000;

export class Table {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.stopwatch = new Stopwatch(send);
    this.controls = new Controls((move, time) => this.play(move, time));
    this.seated = false;
    this.muted = false;
    this.prompt = "";
    this.frame = 0;
    this.remarkTimer = 0;
  }

  /** @param {Seated} seated */
  sit(seated) {
    this.seated = seated.seat !== null;
    this.prompt = "";
    this.stopwatch.stop();
    clearLog();
    // What happened before now goes to the log, but is not read aloud.
    const { picture } = seated.told;
    this.hear({ ...seated.told, picture: { ...picture, spoken: picture.outcome } });
  }

  /** @param {Told} told */
  hear({ update: { status, remark }, picture }) {
    if (!status.running || status.over) this.stopwatch.stop();
    if (remark && !this.muted) {
      this.flash(`${picture.seats[remark.seat - 1].name}: “${remark.line}”`);
    }
    log(picture.news);
    this.speak(picture, status);
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw(picture, status));
  }

  /** The host cannot be reached, so nothing on show is live. */
  freeze() {
    cancelAnimationFrame(this.frame);
    this.stopwatch.stop();
    byId("table").inert = true;
  }

  toggleMute() {
    this.muted = !this.muted;
    this.flash(this.muted ? "The bots are muted." : "The bots may talk again.");
  }

  /**
   * @param {Picture} picture
   * @param {Status} status
   */
  draw(picture, status) {
    const live = status.running && !status.over;
    byId("table").inert = false;
    byId("table").className = picture.pile ? "pile-game" : "hand-game";
    write("heading", picture.heading);
    write("reminder", picture.reminder);
    drawSeats(picture.seats);
    drawMiddle(picture, status);
    fill("outcome", picture.outcome, paragraphs);
    byId("outcome").className = picture.outcome_mood;
    // A card that landed while you were away cannot be timed, so the host would ignore a slap.
    const away = picture.pile !== null && picture.seats.some((seat) => seat.you && seat.away);
    if (live && away) write("caption", "You were away, and are back in at the next card.");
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
    const reading = this.stopwatch.read(time);
    this.send({ do: move, ...reading });
    // The verdict takes a round trip, so the slap itself is shown at once.
    if (move === "Slap") this.flash(`You slapped in ${reading.ms} ms.`);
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

  /** @param {string} text */
  flash(text) {
    write("remark", text);
    clearTimeout(this.remarkTimer);
    this.remarkTimer = setTimeout(() => write("remark", ""), REMARK_MS);
  }
}

/**
 * The pile, or in a game without one your own card. A pause hides it, so that nobody can study it.
 * @param {Picture} picture
 * @param {Status} status
 */
function drawMiddle(picture, status) {
  if (whyStopped(status)) {
    const sign = status.countdown ? String(status.countdown) : "Paused";
    fill("cards", sign, () => [make("p", "sign", sign)]);
    write("caption", whyStopped(status));
    return;
  }
  const own = picture.seats.find((seat) => seat.you)?.card;
  const codes = picture.pile ?? (own ? [own] : []);
  if (picture.pile && !codes.length) {
    fill("cards", picture.pile_note, (note) => [make("p", "sign", note)]);
    write("caption", picture.situation);
    return;
  }
  fill("cards", codes, (all) => all.map(drawCard));
  const parts = picture.pile ? [picture.pile_note, picture.situation] : [picture.prompt];
  write("caption", parts.filter(Boolean).join(". "));
}

/** @param {Status} status */
function whyStopped({ running, over, countdown }) {
  if (running || over) return "";
  return countdown ? "Get ready." : "The host has paused the game.";
}
