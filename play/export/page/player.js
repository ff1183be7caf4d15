// Steps through a slideshow, and plays it in its recorded rhythm.

/** @import { Slideshow } from "./slideshow" */

import { announce, byId, fill, make, paragraphs, write } from "./dom.js";
import { setPortraits } from "./portraits.js";
import { drawPicture } from "./table.js";
import { drawComment, drawFinish } from "./panels.js";
import { pointAt } from "./plot.js";
import { drawScoresheet, followInList } from "./scoresheet.js";
import { framesFrom } from "./unpack.js";

/** Playing does not sit through a tea break. */
const LONGEST_WAIT_MS = 8000;
/** For a game at the instant pace, which has no rhythm to follow. */
const EVEN_WAIT_MS = 500;
const READING_MS = 4000;
const TIMELINE_CELLS = 36;

export class Player {
  /** @param {Slideshow} slideshow */
  constructor(slideshow) {
    setPortraits(slideshow.portraits);
    this.slideshow = slideshow;
    this.last = slideshow.steps.length - 1;
    this.step = 0;
    this.view = 0;
    this.frames = framesFrom(slideshow.views[0].changes);
    this.speed = 1;
    this.playing = false;
    this.timer = 0;
  }

  /** The steps that the timeline marks. A seat's view has only that seat's mistakes. */
  get marks() {
    return this.slideshow.steps.flatMap(({ notes, out }, step) => {
      const isMistake = this.frames[step].comment.tone === "bad";
      const sign = notes.length ? "✎" : out ? "✕" : isMistake ? "?" : "";
      return sign ? [{ step, sign }] : [];
    });
  }

  /** @param {number} view */
  look(view) {
    this.view = view;
    this.frames = framesFrom(this.slideshow.views[view].changes);
    // Where marks would overlap, a note is the one to show.
    const cells = new Map();
    for (const mark of this.marks) {
      const cell = Math.round((TIMELINE_CELLS * mark.step) / Math.max(1, this.last));
      if (!cells.has(cell) || mark.sign === "✎") cells.set(cell, mark);
    }
    const marks = [...cells.values()].map(({ step, sign }) => {
      const mark = make("span", sign === "✎" ? "noted" : "bad", sign);
      mark.style.left = `${(100 * step) / Math.max(1, this.last)}%`;
      return mark;
    });
    byId("marks").replaceChildren(...marks);
    drawScoresheet(this.slideshow, view);
    this.draw();
  }

  /** @param {number} event counted from 1 */
  stepOf(event) {
    return this.slideshow.steps.filter((step) => step.event <= event).length - 1;
  }

  /** @param {number} step */
  seek(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    if (this.step === this.last) this.playing = false;
    clearTimeout(this.timer);
    if (this.playing) this.timer = setTimeout(() => this.seek(this.step + 1), this.wait());
    this.draw();
  }

  /**
   * @param {number[]} stops
   * @param {1 | -1} way
   */
  jump(stops, way) {
    const ahead = stops.filter((stop) => way * (stop - this.step) > 0);
    this.seek((way > 0 ? ahead.shift() : ahead.pop()) ?? this.step);
  }

  togglePlaying() {
    this.playing = !this.playing;
    this.seek(this.step === this.last ? 0 : this.step);
  }

  wait() {
    const { steps, real_time } = this.slideshow;
    const recorded = Math.min(steps[this.step + 1].t - steps[this.step].t, LONGEST_WAIT_MS);
    return (recorded < 5 && !real_time ? EVEN_WAIT_MS : recorded) / this.speed;
  }

  /**
   * While it plays, words outlast their step, so that they can be read.
   * @template Words
   * @param {(step: number) => Words[]} wordsAt
   */
  lingering(wordsAt) {
    const { steps } = this.slideshow;
    const since = steps[this.step].t - READING_MS * this.speed;
    let step = this.step;
    while (this.playing && step && !wordsAt(step).length && steps[step - 1].t > since) step -= 1;
    return wordsAt(step);
  }

  draw() {
    const { slideshow, step, last } = this;
    const { picture, comment, held } = this.frames[step];
    drawPicture({ ...picture, said: this.lingering((at) => this.frames[at].picture.said) });
    byId("own").hidden = !picture.seats.some((seat) => seat.you);
    fill("note", this.lingering((at) => slideshow.steps[at].notes), paragraphs);
    drawComment(comment, slideshow.names);
    drawFinish(slideshow, step === last);
    pointAt(slideshow, step, held);
    const chapter = slideshow.chapters.filter((start) => start <= step).length;
    followInList(chapter, step - slideshow.chapters[chapter - 1]);
    const chapters = slideshow.chapters.length;
    const place = `${slideshow.chapter} ${chapter}/${chapters}, move ${step}/${last}`;
    write("place", place);
    write("play", this.playing ? "Pause" : "Play");
    const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
    timeline.valueAsNumber = step;
    timeline.ariaValueText = place;
    byId("back").ariaDisabled = byId("chapter-back").ariaDisabled = String(step === 0);
    byId("on").ariaDisabled = byId("chapter-on").ariaDisabled = String(step === last);
    if (!this.playing) announce(picture.spoken.join(" "));
  }
}
