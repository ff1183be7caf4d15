// The last game's own page. It plays inside this one, because another tab would count as away.

import { byId, make, write } from "./dom.js";

const ASK_AGAIN_MS = 400;
const BEING_MADE = 202;

export const cinema = /** @type {HTMLDialogElement} */ (byId("cinema"));
const keep = /** @type {HTMLAnchorElement} */ (byId("keep"));
let address = "";

/**
 * It is fetched at once, so that it can still be kept after the host has gone.
 * @param {string} page its address
 * @param {string} file a name to save it under
 */
export async function offerPage(page, file) {
  if (page === address) return;
  address = page;
  byId("watch").hidden = !page;
  keep.hidden = true;
  keep.download = file;
  if (page) await fetchPage(page);
}

/**
 * Whether the host still has it.
 * @param {string} page
 */
async function fetchPage(page) {
  try {
    let response;
    while ((response = await fetch(page)).status === BEING_MADE) {
      await new Promise((again) => setTimeout(again, ASK_AGAIN_MS));
    }
    const copy = await response.blob();
    if (!response.ok || page !== address) return false;
    if (keep.hidden) {
      URL.revokeObjectURL(keep.href);
      keep.href = URL.createObjectURL(copy);
      keep.hidden = false;
    }
    return true;
  } catch {
    return false;
  }
}

byId("watch").onclick = async () => {
  write("screen", "The host is making the page…");
  cinema.showModal();
  if (!(await fetchPage(address))) {
    const instead = keep.hidden ? "" : " Keep it as a web page, and open that.";
    return write("screen", `The host cannot show this game now.${instead}`);
  }
  const frame = make("iframe", "");
  frame.title = "The last game";
  frame.setAttribute("src", address);
  frame.onload = () => frame.focus();
  if (cinema.open) byId("screen").replaceChildren(frame);
};
cinema.onclose = () => byId("screen").replaceChildren();
