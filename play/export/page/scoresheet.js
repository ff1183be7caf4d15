// Sets the notes, the move list and the report, which export/scoresheet.py wrote, beside the table.

/** @import { Slideshow, Wording } from "./slideshow" */

import { byId, make } from "./dom.js";

// The comment beside the table gives the verdict, as far as the chosen seat could know it.
for (const verdict of byId("chapters").querySelectorAll("aside")) verdict.remove();
const withAllCards = /** @type {HTMLElement} */ (byId("chapters").cloneNode(true));
const report = [...byId("report").children];

/** @param {Slideshow} slideshow */
export function takeScoresheet({ steps }) {
  /** @type {(link: HTMLElement, step: number) => void} */
  const linkTo = (link, step) => link.setAttribute("href", `#${steps[step].event}`);
  withAllCards.querySelectorAll("a").forEach(linkTo);
  for (const link of byId("notes").querySelectorAll("a")) linkTo(link, Number(link.dataset.step));
  byId("margin").after(byId("moves"));
  byId("beside").append(byId("notes"));
  byId("touch").before(byId("review"));
  byId("scoresheet").remove();
}

/**
 * Leaves on the page only what this point of view knew.
 * @param {Slideshow} slideshow
 * @param {number} view
 */
export function drawScoresheet({ views, real_time }, view) {
  const list = /** @type {HTMLElement} */ (withAllCards.cloneNode(true));
  const rows = list.querySelectorAll("summary, a");
  for (const [index, wording] of views[view].rows) drawRow(rows[index], wording);
  for (const chapter of list.querySelectorAll("details")) chapter.open = false;
  byId("chapters").replaceChildren(...list.children);
  // The report names everyone's cards.
  byId("report").replaceChildren(...(view === 0 || real_time ? report : []));
  // WebKit does not notice by the style sheet's rule that the report has become empty.
  byId("review").hidden = !byId("report").hasChildNodes();
}

/**
 * @param {Element} row
 * @param {Wording} wording
 */
function drawRow(row, [words, aside, grade, tone]) {
  row.replaceChildren(row.querySelector("small") ?? "", make("span", tone, words));
  if (grade) row.append(make("b", "", grade));
  if (aside) row.append(make("i", "", aside));
}

/**
 * Opens the chapter on show and points at its move. It scrolls the list, and never the page.
 * @param {number} chapter counted from 1
 * @param {number} move counted from the chapter's first, which is 0
 */
export function followInList(chapter, move) {
  const list = byId("chapters");
  const open = /** @type {HTMLDetailsElement} */ (list.children[chapter - 1]);
  const row = open.querySelectorAll("a")[move];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  for (const other of list.querySelectorAll("[open]")) other.toggleAttribute("open", other === open);
  open.open = true;
  row.setAttribute("aria-current", "step");
  // The chapter's start is shown, unless that would put the move out of sight.
  const lowest = row.offsetTop + 2 * row.offsetHeight - list.clientHeight;
  const highest = Math.max(open.offsetTop, lowest);
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), highest);
}
