// Draws table talk as speech bubbles, in the strip that the seats keep free below them.

/** @import { Speech } from "./picture" */

import { byId, fill, make } from "./dom.js";
import { drawPortrait } from "./portraits.js";

let speeches = /** @type {Speech[]} */ ([]);
let seatsWidth = 0;

// Where a speaker sits is known only once the seats are on show, and changes with their width.
new ResizeObserver(([seats]) => {
  seatsWidth = seats.contentRect.width;
  requestAnimationFrame(() => drawBubbles(speeches));
}).observe(byId("seats"));

/** @param {Speech[]} said */
export function drawBubbles(said) {
  speeches = said;
  fill("remark", [said, seatsWidth], () => said.map(drawBubble));
}

/**
 * A bubble points at its speaker. If other seats are in the way, it shows who is speaking instead.
 * @param {Speech} speech
 */
function drawBubble({ seat, name, text }) {
  const seats = byId("seats");
  const all = seats.getBoundingClientRect();
  const own = seats.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const isNear = own && own.top === seats.lastElementChild?.getBoundingClientRect().top;
  const words = make("span", "", make("bdi", isNear ? "unseen" : "", name && `${name}: `), text);
  if (!isNear) return make("p", "bubble afar", drawPortrait(name) ?? "", words);
  const bubble = make("p", "bubble", words);
  bubble.style.setProperty("--at", `${(100 * (own.x + own.width / 2 - all.x)) / all.width}%`);
  return bubble;
}
