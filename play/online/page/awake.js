// Keeps the screen on while the guest has a place, because a locked phone soon loses its link.

import { byId } from "./dom.js";

let lock = /** @type {Promise<WakeLockSentinel | void> | undefined} */ (undefined);

/**
 * A browser lets go whenever the page is hidden, so call this again when it is shown.
 * @param {boolean} wanted
 */
export async function stayAwake(wanted) {
  lock?.then((held) => held?.release());
  lock = undefined;
  if (!wanted || document.hidden) return;
  // There is no such lock over plain http, and a phone that is saving power refuses it.
  lock = navigator.wakeLock?.request("screen").catch(() => {});
  byId("may-lock").hidden = Boolean(await lock);
}
