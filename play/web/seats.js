// Draws the players at the table.

/** @import { Hearts, SeatPicture } from "./picture" */

import { drawCard } from "./cards.js";
import { fill, make } from "./dom.js";
import { cast, drawPortrait } from "./portraits.js";

/** More lives than this are one heart and a number. */
const MOST_HEARTS = 5;
// U+FE0E stops a phone from drawing it as an emoji.
const HEART = "♥\uFE0E";

/** @param {SeatPicture[]} seats */
export function drawSeats(seats) {
  // The others are listed in the order of play, starting with whoever comes after you.
  const you = seats.findIndex((seat) => seat.you);
  const others = you < 0 ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  fill("seats", [others, Object.keys(cast)], () =>
    others.map((seat) => {
      const drawn = drawSeat("li", seat, seat.card);
      drawn.dataset.seat = String(seats.indexOf(seat) + 1);
      return drawn;
    }),
  );
  fill("own", seats[you] ?? null, (seat) =>
    seat ? [drawSeat("div", seat, null)] : [make("p", "quiet", "You are watching this game.")],
  );
}

/**
 * @param {string} tag
 * @param {SeatPicture} seat
 * @param {string | null} card
 */
function drawSeat(tag, seat, card) {
  const face = drawPortrait(seat.name, seat.feeling) ?? (seat.face || drawInitial(seat.name));
  const notes = seat.away ? ["away", ...seat.notes] : seat.notes;
  // The style sheet relies on a seat with nothing to note having an empty element.
  const tell = seat.tell ? [make("i", "tell", seat.tell, notes.length ? " · " : "")] : [];
  const status = make("span", "status", seat.status);
  const noted = make("span", "notes", ...tell, notes.join(" · "));
  const words = make(
    "div",
    "words",
    make("bdi", "name", seat.name),
    make("span", "score", ...drawScore(seat)),
    make("span", "doing", status, noted),
  );
  const bust = make("div", "bust", make("span", "face", face), card ? drawCard(card) : "");
  if (seat.mood) {
    bust.append(make("span", `mood ${seat.mood.face}`, seat.mood.name));
    bust.style.setProperty("--letters", String(seat.mood.name.length));
  }
  return make(tag, `seat ${seat.tone}`, bust, words);
}

/**
 * What stands in for the face of someone who has none.
 * @param {string} name
 */
function drawInitial(name) {
  const drawn = make("span", "initial", [...name][0]);
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}

/** @param {SeatPicture} seat */
function drawScore({ score, hearts, stack }) {
  if (hearts) return [drawHearts(hearts), make("span", "unseen", score)];
  if (stack === null) return [score];
  const edges = make("span", "stack");
  edges.style.setProperty("--cards", String(stack));
  return [score, edges];
}

/** @param {Hearts} hearts */
function drawHearts({ left, lost, is_breaking }) {
  const gone = make("span", is_breaking ? "lost breaking" : "lost");
  const isMany = left + lost > MOST_HEARTS;
  gone.append("♡".repeat(isMany ? Number(is_breaking) : lost));
  const drawn = make("span", "lives", isMany ? `${HEART}×${left}` : HEART.repeat(left), gone);
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}
