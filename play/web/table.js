// Draws the host's picture of the table. It knows no rules, and nothing of the link or of time.

/** @import { Picture } from "./picture" */

import { drawBubbles } from "./bubbles.js";
import { drawCard } from "./cards.js";
import { byId, fill, make, paragraphs, write } from "./dom.js";
import { drawSeats } from "./seats.js";

const CROWD = 7;
/** So many seats fit side by side, with large portraits. */
const FEW = 3;

/**
 * @param {Picture} picture
 * @param {string} [cover] a sign in place of the cards, so that nobody can study them in a pause
 */
export function drawPicture(picture, cover = "") {
  byId("table").className = picture.pile ? "pile-game" : "hand-game";
  byId("table").classList.toggle("crowd", picture.seats.length >= CROWD);
  byId("table").classList.toggle("few", picture.seats.filter((seat) => !seat.you).length <= FEW);
  write("heading", picture.heading);
  write("reminder", picture.reminder);
  drawSeats(picture.seats);
  const { sign, codes, caption } = cover ? { sign: cover, codes: [], caption: [] } : middle(picture);
  byId("cards").className = sign && codes.length ? "slapped" : "";
  byId("cards").style.setProperty("--buried", String(picture.buried));
  fill("cards", [sign, codes], () => [
    ...(sign ? [make("p", "sign", sign)] : []),
    ...codes.map(drawCard),
  ]);
  write("caption", caption.filter(Boolean).reduce(joinSentences, ""));
  fill("outcome", picture.outcome, paragraphs);
  byId("outcome").className = picture.outcome_tone;
  drawBubbles(picture.said);
  fill("shout", cover ? "" : picture.shout, (shout) => (shout ? [make("p", "", shout)] : []));
}

/**
 * The pile, the pattern that won it, or in a game without one your own card or the featured ones.
 * @param {Picture} picture
 */
function middle({ pile, pile_note, slapped, situation, seats, featured, prompt }) {
  if (pile?.length) return { sign: "", codes: pile, caption: [pile_note, situation] };
  if (pile) return { sign: pile_note, codes: slapped, caption: [situation] };
  const own = seats.find((seat) => seat.you)?.card;
  if (own) return { sign: "", codes: [own], caption: [prompt] };
  const holders = featured.map((seat) => seats[seat - 1]).filter((seat) => seat.card);
  const names = holders.map((seat) => seat.name).join(" · ");
  return { sign: "", codes: holders.map((seat) => seat.card ?? "?"), caption: [prompt || names] };
}

/**
 * @param {string} first
 * @param {string} second
 */
function joinSentences(first, second) {
  return first && !/[.!?]$/.test(first) ? `${first}. ${second}` : `${first} ${second}`.trim();
}
