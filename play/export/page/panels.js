// Draws what is beside the table: the coach, the hands and the result.

/** @import { Bar, Comment, Slideshow } from "./slideshow" */

import { byId, fill, make, paragraphs, write } from "./dom.js";
import { drawPlacing } from "./portraits.js";

/**
 * @param {Comment} comment
 * @param {string[]} names
 */
export function drawComment({ hands, ...comment }, names) {
  write("grade", comment.verdict);
  byId("grade").className = comment.tone;
  fill("comment", comment, ({ title, verdict, tone, bars, lines }) => [
    ...(title ? [make("h2", "", make("span", "", title), make("span", tone, verdict))] : []),
    ...(bars.length ? [make("div", "bars", ...bars.flatMap(drawBar))] : []),
    ...paragraphs(lines),
  ]);
  fill("hands", hands, () => {
    if (!hands.length) return [];
    const each = hands.flatMap((hand, index) => [make("dt", "", names[index]), drawHand(hand)]);
    return [make("h2", "", "The hands, next card first"), make("dl", "", ...each)];
  });
}

/** @param {Bar} bar */
function drawBar({ label, percent, figure, tone }) {
  const length = make("span", `bar ${tone}`);
  length.style.setProperty("--percent", `${percent}%`);
  return [make("bdi", "", label), length, make("b", tone, figure)];
}

/** @param {string} hand */
function drawHand(hand) {
  const cards = hand.split(" ").filter(Boolean);
  const drawn = cards.map((card) => make("span", /[♥♦]/.test(card) ? "red" : "", `${card}\uFE0E`));
  return make("dd", "quiet", ...(cards.length ? drawn : ["no cards"]));
}

/**
 * @param {Slideshow} slideshow
 * @param {boolean} isAtEnd
 */
export function drawFinish({ headline, placings, facts }, isAtEnd) {
  fill("finish", isAtEnd, () => {
    if (!isAtEnd) return [];
    const places = make("ol", "rows", ...placings.map((placing) => drawPlacing(placing)));
    return [make("h2", "", headline), places, make("div", "quiet", ...paragraphs(facts))];
  });
}
