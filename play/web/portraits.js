// Draws the bots' pixel portraits, which come once for each game.

/** @import { Portrait } from "./picture" */

import { make } from "./dom.js";

/** @type {Record<number, Portrait>} */
let portraits = {};

/** @param {Record<number, Portrait>} bySeat */
export function setPortraits(bySeat) {
  portraits = bySeat;
}

/**
 * @param {number} seat
 * @param {string} feeling
 */
export function drawPortrait(seat, feeling) {
  if (!portraits[seat]) return null;
  const { colors, poses } = portraits[seat];
  const canvas = /** @type {HTMLCanvasElement} */ (make("canvas", "portrait"));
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
