// Reads what export/web_page.py and export/slideshow.py have packed into the page.

/** @import { Frame } from "./slideshow" */

import { byId } from "./dom.js";

/** @param {string} id */
export async function unpack(id) {
  const packed = Uint8Array.from(atob(byId(id).textContent ?? ""), (char) => char.charCodeAt(0));
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(packed);
  writer.close();
  const reader = readable.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  return chunks;
}

/** @param {Uint8Array[]} chunks */
export function parseJson(chunks) {
  const decoder = new TextDecoder();
  return JSON.parse(chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join(""));
}

/**
 * @param {unknown[]} changes
 * @returns {Frame[]}
 */
export function framesFrom(changes) {
  /** @type {any} */
  let frame = null;
  return changes.map((change) => (frame = changed(frame, change)));
}

/**
 * @param {any} old
 * @param {any} change
 */
function changed(old, change) {
  if (!old || change?.constructor !== Object) return change;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const key in change) copy[key] = changed(old[key], change[key]);
  return copy;
}
