// Keeps a remark on show until it has been read, and explains the first tell.

/** @import { Picture, Speech } from "./messages" */

/** A remark gives way to the next after the first of these times, and goes after the second. */
const READING_MS = 2500;
const SHOWING_MS = 4000;
const KNOWS_TELLS = "screwball knows tells";

/**
 * The page's own words, in a bubble that is no seat's.
 * @param {string} text
 */
export function notice(text) {
  return { seat: 0, name: "", text };
}

export class Talk {
  constructor() {
    this.muted = false;
    this.said = /** @type {Speech[]} */ ([]);
    this.waiting = /** @type {Speech[]} */ ([]);
    this.shownAt = 0;
    this.lesson = "";
    this.knowsTells = false;
    try {
      this.knowsTells = Boolean(localStorage.getItem(KNOWS_TELLS));
    } catch {
      // Storage is turned off.
    }
  }

  /**
   * While a pile is live no bubble comes or goes, because that would draw the eye.
   * @param {Picture} picture
   */
  toShow({ said, pile }) {
    if (said.length) this.waiting = said;
    if (!pile?.length) this.moveOn();
    return this.muted ? [] : this.said;
  }

  moveOn() {
    const now = performance.now();
    const staysFor = this.waiting.length ? READING_MS : SHOWING_MS;
    if (this.said.length && now < this.shownAt + staysFor) return;
    [this.said, this.waiting] = [this.waiting, []];
    this.shownAt = now;
  }

  /**
   * The lesson is always about a tell that is on the table now, so it goes when that card does.
   * @param {Picture} picture
   */
  toTeach({ lesson }) {
    if (!this.knowsTells && lesson) return (this.lesson = lesson);
    if (this.lesson) this.learn();
    return "";
  }

  /** @param {string} words the page's own, if it has any to open a game with */
  begin(words) {
    this.said = [];
    this.waiting = words ? [notice(words)] : [];
  }

  learn() {
    this.lesson = "";
    this.knowsTells = true;
    try {
      localStorage.setItem(KNOWS_TELLS, "yes");
    } catch {
      // Storage is off or full, so it is explained again after a reload.
    }
  }
}
