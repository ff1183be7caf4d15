// Small helpers for writing to the page. None of them reads text as HTML.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Unchanged text is left alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {Map<HTMLElement, string>} */
const shown = new Map();

/**
 * Rebuild an element only when its facts change, so that animations and focus are not restarted.
 * @template Facts
 * @param {string} id
 * @param {Facts} facts
 * @param {(facts: Facts) => Node[]} build
 */
export function fill(id, facts, build) {
  const element = byId(id);
  const key = JSON.stringify(facts);
  if (shown.get(element) === key) return;
  shown.set(element, key);
  element.replaceChildren(...build(facts));
}

/** @param {string[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => make("p", "", line));
}

/**
 * @param {string} place
 * @param {string} name
 * @param {string} detail
 * @param {HTMLElement | null} portrait
 */
export function row(place, name, detail, portrait) {
  const who = make("span", "who", portrait ?? "", make("bdi", "", name));
  return make("li", "", make("span", "", place), who, make("span", "quiet", detail));
}

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}
