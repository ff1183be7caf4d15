// A replay's page: it joins the buttons, the keys, swipes and the address to the player.

/** @import { Slideshow } from "./slideshow" */

import { byId } from "./dom.js";
import { Player } from "./player.js";
import { drawPlot } from "./plot.js";
import { takeScoresheet } from "./scoresheet.js";
import { parseJson, unpack } from "./unpack.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SWIPE_PX = 40;

const viewBox = /** @type {HTMLSelectElement} */ (byId("view"));
const speedBox = /** @type {HTMLSelectElement} */ (byId("speed"));
const slider = /** @type {HTMLInputElement} */ (byId("timeline"));

/** @param {Player} player */
function followAddress(player) {
  const event = /^#(\d+)$/.exec(location.hash)?.[1] ?? document.body.dataset.event;
  player.seek(player.stepOf(Number(event)));
}

/**
 * Does something to the player, and leaves an address that opens at the step on show.
 * @param {Player} player
 * @param {() => void} action
 */
function act(player, action) {
  action();
  try {
    history.replaceState(null, "", `#${player.slideshow.steps[player.step].event}`);
  } catch {
    // Safari limits how often the address may change.
  }
}

/**
 * @param {Player} player
 * @returns {Record<string, () => void>}
 */
function actionsByKey(player) {
  const chapters = [...player.slideshow.chapters, player.last];
  const marks = () => player.marks.map(({ step }) => step);
  /** @type {(box: HTMLSelectElement, index: number) => void} */
  const choose = (box, index) => {
    if (box.options[index]) box.selectedIndex = index;
    box.dispatchEvent(new Event("change"));
  };
  const faster = () => choose(speedBox, speedBox.selectedIndex + 1);
  return {
    arrowleft: () => player.seek(player.step - 1),
    arrowright: () => player.seek(player.step + 1),
    arrowup: () => player.jump(chapters, -1),
    arrowdown: () => player.jump(chapters, 1),
    home: () => player.seek(0),
    end: () => player.seek(player.last),
    "[": () => player.jump(marks(), -1),
    "]": () => player.jump(marks(), 1),
    " ": () => player.togglePlaying(),
    "-": () => choose(speedBox, speedBox.selectedIndex - 1),
    "+": faster,
    "=": faster,
    v: () => choose(viewBox, (player.view + 1) % viewBox.length),
  };
}

/** @param {Player} player */
function listen(player) {
  const actions = actionsByKey(player);
  /** @param {string} key */
  const press = (key) => act(player, actions[key]);
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const owner = { " ": "button, select, summary", arrowup: "select", arrowdown: "select" }[key];
    // Many keyboards type a bracket with Option or AltGr, which Windows reports as Ctrl and Alt.
    const isTyped = "[]".includes(key) && (event.altKey || event.getModifierState("AltGraph"));
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isTyped);
    if (isShortcut || !actions[key]) return;
    if (owner && document.activeElement?.matches(owner)) return;
    event.preventDefault();
    press(key);
  });
  byId("back").onclick = () => press("arrowleft");
  byId("on").onclick = () => press("arrowright");
  byId("chapter-back").onclick = () => press("arrowup");
  byId("chapter-on").onclick = () => press("arrowdown");
  byId("play").onclick = () => press(" ");
  slider.oninput = () => act(player, () => player.seek(slider.valueAsNumber));
  viewBox.onchange = () => player.look(viewBox.selectedIndex);
  speedBox.onchange = () => {
    player.speed = SPEEDS[speedBox.selectedIndex];
    player.seek(player.step);
  };
  byId("notes").onclick = byId("chapters").onclick = (event) => goToRow(player, event);
  addEventListener("hashchange", () => followAddress(player));
  onSwipe((way) => press(way < 0 ? "arrowright" : "arrowleft"));
}

/**
 * A tap on a move or a note shows it on the table. One on a closed round opens it, to choose from.
 * @param {Player} player
 * @param {MouseEvent} event
 */
function goToRow(player, event) {
  const row = /** @type {Element} */ (event.target).closest("a, details:not([open])");
  const link = row instanceof HTMLAnchorElement ? row : row?.querySelector("a");
  if (!link) return;
  event.preventDefault();
  act(player, () => player.seek(player.stepOf(Number(link.hash.slice(1)))));
  if (link === row) byId("stage").scrollIntoView({ block: "nearest" });
}

/** @param {(way: number) => void} swiped */
function onSwipe(swiped) {
  let start = /** @type {Touch | null} */ (null);
  addEventListener("touchstart", ({ touches, target }) => {
    const slides = target instanceof Element && target.closest("#track, .figures");
    start = touches.length === 1 && !slides ? touches[0] : null;
  });
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const across = end.clientX - start.clientX;
    const down = end.clientY - start.clientY;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) swiped(across);
  });
}

async function open() {
  /** @type {Slideshow} */
  const slideshow = parseJson(await unpack("film"));
  const yaml = new Blob(await unpack("yaml"), { type: "application/yaml" });
  const player = new Player(slideshow);
  byId("save").setAttribute("href", URL.createObjectURL(yaml));
  viewBox.append(...slideshow.views.map(({ title }) => new Option(title)));
  speedBox.append(...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`, false, speed === 1)));
  slider.max = String(player.last);
  byId("chapter-back").ariaLabel = `Back a ${slideshow.chapter}`;
  byId("chapter-on").ariaLabel = `Forward a ${slideshow.chapter}`;
  drawPlot(slideshow, (step) => act(player, () => player.seek(step)));
  takeScoresheet(slideshow);
  byId("show").hidden = false;
  player.look(0);
  followAddress(player);
  listen(player);
}

open();
