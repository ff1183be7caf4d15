// The game in a few lines. The door, the waiting room and the rules each show it.

/** @import { Example, Primer } from "./messages" */

import { drawCard } from "./cards.js";
import { fill, make } from "./dom.js";

/**
 * @param {string} id
 * @param {Primer} primer
 */
export function drawPrimer(id, primer) {
  fill(id, primer, ({ lines, examples }) => [
    make("ul", "lines", ...lines.map((line) => make("li", "", line))),
    make("ul", "examples", ...examples.map(drawExample)),
  ]);
}

/** @param {Example} example */
function drawExample({ name, cards, words }) {
  const caption = make("p", "", make("b", "", name), `: ${words}`);
  return make("li", "", make("div", "hand", ...cards.map(drawCard)), caption);
}
