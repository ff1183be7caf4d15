// The waiting room.

/** @import { Entry, FromGuest, Lobby, Send } from "./messages" */

import { byId, fill, row, write } from "./dom.js";
import { setRules } from "./help.js";
import { cast, drawPortrait } from "./portraits.js";
import { drawPrimer } from "./primer.js";
import { lastTerms } from "./result.js";

const SLOW_MS = 200;

export class Room {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.lobby = /** @type {Lobby | null} */ (null);
    /** The latest tap, until the host confirms it. A link can be dead before anyone knows. */
    this.wish = /** @type {FromGuest | null} */ (null);
    byId("ready").onclick = () => this.ask({ do: "Ready" });
    byId("sit-out").onclick = () => this.ask({ do: "SitOut", out: !this.lobby?.sitting_out });
  }

  /** Which game is to be played, and by what house rules. The rules in full also have moods. */
  get terms() {
    return JSON.stringify([this.lobby?.title, this.lobby?.summary]);
  }

  /** @param {FromGuest} wish */
  ask(wish) {
    this.wish = wish;
    this.send(wish);
    this.draw();
  }

  /**
   * @param {Lobby} lobby
   * @param {boolean} isNewLink
   */
  hear(lobby, isNewLink) {
    const { wish, terms } = this;
    this.lobby = lobby;
    const isSettled =
      wish?.do === "SitOut"
        ? wish.out === lobby.sitting_out
        : lobby.ready || lobby.playing || terms !== this.terms;
    if (isSettled) this.wish = null;
    if (this.wish && isNewLink) this.send(this.wish);
    this.draw();
  }

  draw() {
    const { lobby } = this;
    if (!lobby) return;
    write("title", lobby.title);
    write("summary", lobby.summary);
    write("room-news", lobby.news);
    write("score", lobby.score);
    setRules(lobby.rules);
    drawPrimer("help-primer", lobby.primer);
    drawPrimer("room-primer", lobby.primer);
    const isKnown = lastTerms() === this.terms;
    byId("room-primer").hidden = isKnown;
    byId("room").classList.toggle("looks-ahead", !isKnown || lobby.resuming);
    fill("entries", [lobby.entries, cast], () =>
      lobby.entries.map((entry) => drawEntry(entry, lobby.you)),
    );
    const label = isKnown && !lobby.resuming ? "Rematch" : "Ready";
    write("ready", this.wish?.do === "Ready" ? "Telling the host…" : label);
    byId("ready").hidden = lobby.ready || lobby.sitting_out || lobby.playing;
    write("sit-out", lobby.sitting_out ? "Sit in" : "Just watch");
  }
}

/**
 * @param {Entry} entry
 * @param {string} you
 */
function drawEntry({ seat, name, kind, state, ping_ms }, you) {
  const details = [name === you ? "you" : kind];
  if (kind !== "bot" && kind !== "host") details.push(state);
  if ((ping_ms ?? 0) >= SLOW_MS) details.push("slow link");
  return row(String(seat ?? ""), name, details.join(", "), drawPortrait(name));
}
