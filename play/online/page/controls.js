// The buttons at the table, and their keys.

/** @import { Move, Picture } from "./messages" */

import { byId, write } from "./dom.js";

/** @type {Record<string, Move>} */
const KEYS = { s: "Swap", k: "Keep", f: "Flip", " ": "Slap", j: "Slap", e: "SkipToResult" };
const MOVES = [...new Set(Object.values(KEYS))];
/** These count from the press. A click would wait for the finger to lift. */
const TIMED = ["Flip", "Slap"];
const PRESSED_MS = 150;

/** @param {Move} move */
function buttonFor(move) {
  return /** @type {HTMLButtonElement} */ (byId(move));
}

export class Controls {
  /** @param {(move: Move, time: number) => void} play */
  constructor(play) {
    this.play = play;
    for (const move of MOVES) this.wire(move);
  }

  /** @param {Picture["buttons"]} offered */
  show(offered) {
    for (const move of MOVES) {
      const button = offered.find((each) => each.do === move);
      buttonFor(move).hidden = !button;
      buttonFor(move).disabled = !button?.enabled;
      if (button) write(move, button.label);
    }
  }

  /**
   * Returns whether the key belongs to a button on show.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    const move = KEYS[event.key.toLowerCase()];
    if (!move || buttonFor(move).hidden) return false;
    if (!event.repeat) this.press(move, event);
    return true;
  }

  /** @param {Move} move */
  wire(move) {
    const button = buttonFor(move);
    if (!TIMED.includes(move)) {
      button.onclick = (event) => this.press(move, event);
      return;
    }
    let pressed = false;
    button.onpointerdown = (event) => {
      event.preventDefault();
      pressed = true;
      if (event.button === 0) this.press(move, event);
    };
    // A screen reader, or the Enter key, clicks with no press before it.
    button.onclick = (event) => {
      if (!pressed || event.detail === 0) this.press(move, event);
      pressed = false;
    };
    button.oncontextmenu = (event) => event.preventDefault();
  }

  /**
   * @param {Move} move
   * @param {Event} event
   */
  press(move, event) {
    if (buttonFor(move).disabled) return;
    this.play(move, event.timeStamp);
    // Only the host knows what became of a press, so the button blinks and nothing is said.
    buttonFor(move).classList.add("pressed");
    setTimeout(() => buttonFor(move).classList.remove("pressed"), PRESSED_MS);
  }
}
