// Keeps a remark on show until it has been read, and explains the first tell.

/** @import { Picture } from "./messages" */

const READING_MS = 4000;
const KNOWS_TELLS = "screwball knows tells";

export class Talk {
  constructor() {
    this.muted = false;
    /** @type {string[]} */
    this.said = [];
    this.until = 0;
    this.lesson = "";
    this.knowsTells = false;
    try {
      this.knowsTells = Boolean(localStorage.getItem(KNOWS_TELLS));
    } catch {
      // Storage is turned off.
    }
  }

  /**
   * No talk is on show while a pile is live, because it would draw the eye.
   * @param {Picture} picture
   */
  toShow({ said, lesson, pile }) {
    if (said.length) this.hold(said);
    else if (performance.now() >= this.until || pile?.length) this.said = [];
    if (!this.knowsTells && lesson) return [(this.lesson ||= lesson)];
    if (this.lesson) this.learn();
    return this.muted ? [] : this.said;
  }

  /** @param {string[]} lines */
  hold(lines) {
    this.said = lines;
    this.until = performance.now() + READING_MS;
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
