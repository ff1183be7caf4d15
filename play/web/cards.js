// Draws a card from its code, such as `10H`. `?` is face down.

import { make } from "./dom.js";

// U+FE0E stops a phone from drawing a suit as an emoji.
/** @type {Record<string, [symbol: string, name: string]>} */
const SUITS = {
  C: ["♣\uFE0E", "clubs"],
  D: ["♦\uFE0E", "diamonds"],
  H: ["♥\uFE0E", "hearts"],
  S: ["♠\uFE0E", "spades"],
};
/** @type {Record<string, string>} */
const RANKS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** @param {string} code */
export function drawCard(code) {
  if (code === "?") return labelled(make("div", "card back"), "A card, face down");
  if (code === "JOKER") return drawFace("★", "JK", "joker", "Joker");
  const rank = code.slice(0, -1);
  const [symbol, suit] = SUITS[code.slice(-1)];
  return drawFace(symbol, rank, suit, `${RANKS[rank] ?? rank} of ${suit}`);
}

/**
 * @param {string} symbol
 * @param {string} rank
 * @param {string} suit
 * @param {string} label
 */
function drawFace(symbol, rank, suit, label) {
  const corner = () => make("span", "corner", make("b", "", rank), symbol);
  const pip = make("span", "pip", symbol);
  return labelled(make("div", `card ${suit}`, corner(), pip, corner()), label);
}

/**
 * @param {HTMLElement} card
 * @param {string} label
 */
function labelled(card, label) {
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", label);
  return card;
}
