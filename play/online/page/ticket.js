// What this browser keeps so that it can get its seat back. All of its tabs share it.

/** @import { Ticket } from "./messages" */

const KEY = "screwball";

/**
 * The name carries over from another table, but the token does not.
 * @param {string} secret
 * @returns {Ticket}
 */
export function loadTicket(secret) {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const token = kept.secret === secret ? String(kept.token) : "";
    return { secret, name: String(kept.name ?? ""), token };
  } catch {
    return { secret, name: "", token: "" };
  }
}

/** @param {Ticket} ticket */
export function saveTicket(ticket) {
  try {
    localStorage.setItem(KEY, JSON.stringify(ticket));
  } catch {
    // Storage is turned off, so the seat lasts only as long as this tab.
  }
}
