// Draws the players at the table.

/** @import { SeatPicture } from "./picture" */

import { drawCard } from "./cards.js";
import { byId, fill, make } from "./dom.js";
import { drawPortrait } from "./portraits.js";

/** @param {SeatPicture[]} seats */
export function drawSeats(seats) {
  // The others are listed in the order of play, starting with whoever comes after you.
  const you = seats.findIndex((seat) => seat.you);
  const others = you < 0 ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  fill("seats", others, (all) => all.map((seat) =>
    drawSeat("li", seat, seat.card, drawPortrait(seats.indexOf(seat) + 1, seat.feeling))));
  fill("own", seats[you] ?? null, (seat) =>
    seat ? [drawSeat("div", seat, null)] : [make("p", "quiet", "You are watching this game.")],
  );
}

/**
 * @param {string} tag
 * @param {SeatPicture} seat
 * @param {string | null} card
 * @param {HTMLElement | null} [portrait]
 */
function drawSeat(tag, seat, card, portrait) {
  const beside = portrait && byId("table").className === "hand-game" ? [portrait] : [];
  const face = beside.length ? "" : (portrait ?? seat.face);
  const notes = seat.away ? ["away", ...seat.notes] : seat.notes;
  // The style sheet relies on a seat with nothing to note having an empty element.
  const tell = seat.tell ? [make("i", "tell", seat.tell), notes.length ? " · " : ""] : [];
  const words = make(
    "div",
    "words",
    make("span", "name", make("span", "face", face), make("bdi", "", seat.name)),
    make("span", "score", seat.score),
    make("span", "status", seat.status),
    make("span", "notes", ...tell, notes.join(" · ")),
  );
  return make(tag, `seat ${seat.mood}`, ...beside, ...(card ? [drawCard(card)] : []), words);
}
