// A guest's visit: it joins, passes on the host's messages, and chooses what is on show.

/** @import { Finished, FromHost, Introduction, Picture, Refused, Send } from "./messages" */

import { stayAwake } from "./awake.js";
import { announce, byId, write } from "./dom.js";
import { help, openHelp } from "./help.js";
import { Link } from "./link.js";
import { Play } from "./play.js";
import { setPortraits } from "./portraits.js";
import { drawPrimer } from "./primer.js";
import { keepResult, loadResult } from "./result.js";
import { Room } from "./room.js";
import { loadTicket, saveTicket } from "./ticket.js";
import { cinema } from "./watch.js";

const HERE_MS = 500;
const KNOCK_MS = 3000;
const VIEWS = /** @type {const} */ (["door", "notice", "room", "table"]);

const secret = location.hash.replace(/[^A-Za-z0-9]/g, "").toLowerCase();
const nameBox = /** @type {HTMLInputElement} */ (byId("name"));
const link = new Link(hear, lose);
/** @type {Send} */
const send = (message) => link.send(message);
const table = new Play(send);
const room = new Room(send);
let ticket = loadTicket(secret);
/** The timer that ends the last look at a finished game's cards. */
let lastLook = /** @type {number | null} */ (null);
/** A game's result and its last picture come in either order. */
let end = /** @type {{ finished?: Finished, picture?: Picture }} */ ({});
let isNewLink = false;
let nextKnock = 0;

/** @param {(typeof VIEWS)[number]} view */
function show(view) {
  if (!byId(view).hidden) return;
  for (const each of VIEWS) byId(each).hidden = each !== view;
  stayAwake(hasAPlace());
  help.close();
  if (view === "table") cinema.close();
  announce("");
  // A result outlasts its table, so that the replay can still be downloaded.
  if (view === "table") byId("last-game").append(byId("result"));
  if (view === "room") byId("room").prepend(byId("result"));
  if (view === "notice") byId("notice").append(byId("result"));
  // A phone's keyboard would cover the rules.
  const canType = view === "door" && matchMedia("(hover: hover)").matches;
  (canType ? nameBox : byId(view)).focus();
  scrollTo(0, 0);
  if (view !== "table") document.title = "Screwball";
}

function hasAPlace() {
  return !byId("room").hidden || !byId("table").hidden;
}

/** @param {FromHost} message */
function hear(message) {
  byId("trouble").hidden = true;
  switch (message.do) {
    case "Beat":
      // A hidden page's timers may run only once a minute, but its messages still arrive.
      return sayHere();
    case "Introduction":
      return introduce(message);
    case "Welcome":
      ticket.token = message.token;
      saveTicket(ticket);
      isNewLink = true;
      end = {};
      return sayHere();
    case "Refused":
      return refuse(message);
    case "Lobby":
      room.hear(message, isNewLink);
      isNewLink = false;
      const tableIsWanted = !byId("table").hidden && (message.playing || lastLook !== null);
      if (!tableIsWanted) show("room");
      return;
    case "Cast":
      setPortraits(message.portraits);
      return room.draw();
    case "Seated":
      if (message.told.update.status.over) return noteEnd({ picture: message.told.picture });
      table.talk.begin(lastLook === null ? "" : "The last game's result is under Rules.");
      table.sit(message);
      endLastLook();
      end = {};
      return show("table");
    case "Told":
      table.hear(message);
      if (message.update.status.over) noteEnd({ picture: message.picture });
      return;
    case "Finished":
      return noteEnd({ finished: message });
  }
}

/** @param {Introduction} introduction */
function introduce({ title, primer, playing }) {
  write("door-title", title);
  drawPrimer("door-primer", primer);
  write("door-news", playing ? "A game is under way. Join to watch it, and play in the next." : "");
}

/** @param {typeof end} part */
function noteEnd(part) {
  end = { ...end, ...part };
  const { finished, picture } = end;
  if (!finished) return;
  keepResult(finished, room.terms, picture);
  room.draw();
  if (!picture || byId("table").hidden || lastLook !== null) return;
  // The last cards stay on show, and a late slap cannot land on Rematch.
  lastLook = setTimeout(() => {
    endLastLook();
    show("room");
    announce(finished.headline);
  }, picture.last_look_ms);
}

function endLastLook() {
  if (lastLook !== null) clearTimeout(lastLook);
  lastLook = null;
}

async function lose() {
  table.freeze();
  if (byId("trouble").hidden) sayTrouble(whyLost());
  byId("trouble").hidden = false;
  sayTrouble((await link.isBlocked()) ? whyBlocked() : whyLost());
}

/** @param {string} cause */
function sayTrouble(cause) {
  write("trouble", `${cause} Trying again${ticket.token ? " for your seat" : ""}…`);
}

function whyLost() {
  return navigator.onLine ? "The host has gone, or is out of reach." : "You are offline.";
}

function whyBlocked() {
  const advice =
    location.protocol === "https:"
      ? "Ask the host to make their proxy pass on WebSockets."
      : "On an iPhone or a Mac, turn off iCloud Private Relay, or use another browser." +
        " If the host has a proxy, it must pass on WebSockets.";
  return `The host is there, but something blocks the live link. ${advice}`;
}

/** @param {Refused} refused */
function refuse({ reason, text }) {
  switch (reason) {
    case "name":
      if (ticket.name) write("name-problem", text);
      // The host may deal, or change the game, while the guest reads.
      nextKnock = setTimeout(knock, KNOCK_MS);
      return show("door");
    case "invite":
      return stop(text);
    case "version":
      return stop("The host has another release of Screwball now.", "Reload", reload);
    case "replaced":
      return stop("You opened this table in another tab, which has your seat now.", "Play here");
    case "removed":
      forgetSeat();
      return stop(text);
    default:
      return stop(text, "Try again");
  }
}

/**
 * @param {string} text
 * @param {string} [label] for the way on, if there is one
 * @param {() => void} [goOn]
 */
function stop(text, label = "", goOn = () => link.open(ticket)) {
  endLastLook();
  table.freeze();
  write("notice-text", text);
  write("retry", label);
  byId("retry").hidden = !label;
  byId("retry").onclick = goOn;
  show("notice");
}

/** With no name this takes no seat. It finds a wrong link, and fetches the rules for the door. */
function knock() {
  ticket = { secret, name: "", token: "" };
  link.open(ticket);
}

function reload() {
  location.reload();
}

function forgetSeat() {
  ticket = { ...ticket, token: "" };
  saveTicket(ticket);
}

function leave() {
  send({ do: "Bye" });
  link.close();
  room.wish = null;
  if (byId("table").hidden) forgetSeat(); // A seat in an unfinished game is kept.
  stop("You have left the table.", "Join again");
}

function sayHere() {
  const reading = help.open && !byId("table").hidden;
  if (ticket.token) send({ do: "Here", looking: !document.hidden && !reading });
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || help.open || cinema.open) return;
  const atTable = !byId("table").hidden && !byId("table").inert;
  const inRoom = !byId("room").hidden;
  const key = event.key.toLowerCase();
  const onAControl = document.activeElement?.matches("a, button");
  if (atTable && table.controls.takeKey(event)) event.preventDefault();
  else if (event.repeat || !(atTable || inRoom)) return;
  else if (key === "?") openHelp("rules");
  else if (key === "l") openHelp("log");
  else if (atTable && key === "m") table.toggleMute();
  else if (inRoom && key === "w") byId("sit-out").click();
  else if (inRoom && (key === "r" || (key === "enter" && !onAControl))) {
    byId("ready").click();
  }
}

function start() {
  if (!CSS.supports("(container-type: size) and selector(:has(a))")) return;
  byId("unloaded").remove();
  nameBox.value = ticket.name;
  loadResult();
  if (!secret) return stop("This link is cut short. Ask the host for all of it, or scan the code.");
  stop("Reaching the table…");
  if (ticket.token) link.open(ticket);
  else knock();
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  clearTimeout(nextKnock);
  write("name-problem", "");
  // Another tab may have joined since this one was opened.
  ticket = { ...loadTicket(secret), name: nameBox.value };
  link.open(ticket);
};
byId("leave").onclick = byId("leave-table").onclick = leave;
byId("room-rules").onclick = byId("table-rules").onclick = () => openHelp("rules");
addEventListener("keydown", takeKey);
addEventListener("hashchange", reload);
addEventListener("online", () => link.retryNow());
document.addEventListener("visibilitychange", () => {
  sayHere();
  stayAwake(hasAPlace());
  link.retryNow();
});
setInterval(sayHere, HERE_MS);
start();
