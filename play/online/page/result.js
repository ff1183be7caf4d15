// The last game's result. The tab keeps it through a reload, and through the next game.

/** @import { Finished, Picture, Portrait } from "./messages" */
/**
 * @typedef {object} Result
 * @property {Finished} finished
 * @property {string} terms
 * @property {string} file
 * @property {Record<string, Portrait>} portraits those of its own game, as the bots may change
 * @property {Picture} [ending]
 */

import { drawCard } from "./cards.js";
import { byId, fill, make, paragraphs, write } from "./dom.js";
import { cast, drawPlacing } from "./portraits.js";
import { offerPage } from "./watch.js";

const KEY = `screwball ${location.hash}`;
let result = /** @type {Result | null} */ (null);

export function loadResult() {
  try {
    result = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    // Storage is turned off.
  }
  if (result) draw(result);
}

/**
 * @param {Finished} finished
 * @param {string} terms what the game was
 * @param {Picture} [ending] its last picture
 */
export function keepResult(finished, terms, ending) {
  if (result?.finished.replay !== finished.replay) {
    const file = `screwball-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.yaml`;
    result = { finished, terms, file, portraits: cast };
  }
  result.ending = ending ?? result.ending;
  draw(result);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(result));
  } catch {
    // Storage is off or full, so the result lasts only until a reload.
  }
}

export function lastTerms() {
  return result?.terms;
}

/** @param {Result} result */
function draw({ finished, file, portraits, ending }) {
  byId("result").hidden = false;
  write("headline", finished.headline);
  // The last pile may have gone to someone who lost the game.
  const lead = ending?.pile ? "At the end: " : "";
  fill("ending", ending?.outcome.map((line) => lead + line) ?? [], paragraphs);
  const shown = ending?.seats.filter((seat) => seat.card) ?? [];
  fill("showdown", shown, (seats) =>
    seats.map(({ card, name }) => make("li", "", drawCard(card ?? "?"), make("bdi", "", name))),
  );
  fill("placings", finished.placings, (all) => all.map((each) => drawPlacing(each, portraits)));
  fill("facts", finished.facts, paragraphs);
  const link = /** @type {HTMLAnchorElement} */ (byId("replay"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([finished.replay], { type: "application/yaml" }));
  link.download = file;
  offerPage(finished.page, file.replace(".yaml", ".html"));
}
