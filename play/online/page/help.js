// The dialog that holds the rules in force, the keys and the log.

import { byId, fill, make } from "./dom.js";

const LOG_LINES = 50;

export const help = /** @type {HTMLDialogElement} */ (byId("help"));

/** @param {"rules" | "log"} at */
export function openHelp(at) {
  byId("help-warning").hidden = byId("table").hidden;
  byId("last-game").hidden = byId("table").hidden || byId("result").hidden;
  byId("log-title").hidden = !byId("log").children.length;
  help.showModal();
  if (at === "log") byId("log-title").scrollIntoView();
  else help.scrollTo(0, 0);
}

/** @param {Record<string, string>} rules */
export function setRules(rules) {
  fill("rules", Object.entries(rules), (topics) =>
    topics.flatMap(([topic, text]) => [make("dt", "", topic), make("dd", "", text)]),
  );
}

/** @param {string[]} lines */
export function log(lines) {
  const list = byId("log");
  for (const line of lines) list.prepend(make("li", "", line));
  while (list.children.length > LOG_LINES) list.lastChild?.remove();
}

export function clearLog() {
  byId("log").replaceChildren();
}
