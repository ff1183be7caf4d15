// The waiting room, with the last game's result above it.

/** @import { Entry, Finished, Lobby, Send } from "./messages" */

import { byId, fill, make, paragraphs, write } from "./dom.js";
import { setRules } from "./help.js";

/**
 * @param {Lobby} lobby
 * @param {Send} send
 */
export function drawRoom(lobby, send) {
  write("title", lobby.title);
  write("summary", lobby.summary);
  write("room-news", lobby.news);
  write("score", lobby.score);
  setRules(lobby.rules);
  fill("entries", lobby.entries, (all) => all.map((entry) => drawEntry(entry, lobby.you)));
  write("ready", byId("result").hidden ? "Ready" : "Rematch");
  byId("ready").hidden = lobby.ready || lobby.sitting_out || lobby.playing;
  byId("ready").onclick = () => send({ do: "Ready" });
  write("sit-out", lobby.sitting_out ? "Sit in" : "Just watch");
  byId("sit-out").onclick = () => send({ do: "SitOut", out: !lobby.sitting_out });
}

/** @param {Finished | null} finished */
export function drawResult(finished) {
  const link = /** @type {HTMLAnchorElement} */ (byId("replay"));
  URL.revokeObjectURL(link.href);
  byId("result").hidden = !finished;
  if (!finished) return;
  write("headline", finished.headline);
  write("ready", "Rematch");
  fill("placings", finished.placings, (all) => all.map((placing) => row(...placing)));
  fill("facts", finished.facts, paragraphs);
  link.href = URL.createObjectURL(new Blob([finished.replay], { type: "application/yaml" }));
  link.download = `screwball-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.yaml`;
}

/**
 * @param {Entry} entry
 * @param {string} you
 */
function drawEntry({ seat, name, kind, state, ping_ms }, you) {
  const details = [name === you ? "you" : kind];
  if (kind !== "bot" && kind !== "host") details.push(state);
  if (ping_ms !== null) details.push(`${ping_ms} ms`);
  return row(String(seat ?? ""), name, details.join(", "));
}

/**
 * @param {string} place
 * @param {string} name
 * @param {string} detail
 */
function row(place, name, detail) {
  const parts = [make("span", "", place), make("bdi", "", name), make("span", "quiet", detail)];
  return make("li", "", ...parts);
}
