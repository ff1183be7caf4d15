// Draws what is beside the table: the coach, the hands, the notes, the result and the report.

/** @import { Bar, Comment, Slideshow, Section } from "./slideshow" */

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

/** @param {Slideshow} slideshow */
export function drawNotes({ steps }) {
  const links = steps.flatMap(({ event, notes }, step) =>
    notes.map((note) => {
      const link = make("a", "", make("b", "", `Move ${step}`), make("bdi", "", note));
      link.setAttribute("href", `#${event}`);
      return link;
    }),
  );
  if (links.length) byId("notes").append(make("h2", "", "Notes"), ...links);
}

/** @param {Section[]} sections */
export function drawReport(sections) {
  fill("report", sections.length, () =>
    sections.flatMap((section) => [
      make("h2", "", section.title),
      ...(section.rows.length ? [drawFigures(section)] : []),
      ...paragraphs(section.lines),
    ]),
  );
}

/** @param {Section} section */
function drawFigures({ columns, rows, words }) {
  /** @type {(tag: string, cells: Section["rows"][0]) => HTMLElement} */
  const line = (tag, cells) =>
    make("tr", "", ...cells.map((cell, i) => make(tag, i < words ? "" : "figure", `${cell ?? "-"}`)));
  const table = make("table", "", line("th", columns), ...rows.map((cells) => line("td", cells)));
  return make("div", "figures", table);
}
