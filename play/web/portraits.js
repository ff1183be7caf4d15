// Draws the bots' pixel portraits.

/** @import { Portrait } from "./picture" */

import { make, row } from "./dom.js";

/** The portraits at this table, by name. */
export let cast = /** @type {Record<string, Portrait>} */ ({});

/** @param {Record<string, Portrait>} byName */
export function setPortraits(byName) {
  cast = byName;
}

/**
 * A bot's portrait, or null if it has none. A screen reader skips it, as its name is beside it.
 * @param {string} name
 */
export function drawPortrait(name, feeling = "calm", portraits = cast) {
  if (!portraits[name]?.poses) return null;
  const { colors, poses } = portraits[name];
  const canvas = /** @type {HTMLCanvasElement} */ (make("canvas", `portrait ${feeling}`));
  canvas.setAttribute("aria-hidden", "true");
  const rows = poses[feeling];
  [canvas.width, canvas.height] = [rows[0].length, rows.length];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      pen.fillStyle = colors[letter] ?? "transparent";
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}

/**
 * A row of a result, whose winners are glad and whose losers are sore.
 * @param {[place: string, name: string, score: string]} placing
 */
export function drawPlacing([place, name, score], portraits = cast) {
  return row(place, name, score, drawPortrait(name, place === "1st" ? "glad" : "sore", portraits));
}
