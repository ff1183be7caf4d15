// The socket to the host. It says who this is, and keeps trying after any trouble.

/** @import { FromGuest, FromHost, Ticket } from "./messages" */

const PROTOCOL = 3;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;
/** The host sends something every second. A socket can take minutes to notice lost Wi-Fi. */
const SILENCE_MS = 5000;

export class Link {
  /**
   * @param {(message: FromHost) => void} hear
   * @param {() => void} lost
   */
  constructor(hear, lost) {
    this.hear = hear;
    this.lost = lost;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Ticket | null} */
    this.ticket = null;
    this.retryMs = FIRST_RETRY_MS;
    this.timer = 0;
    this.triesSinceOpen = 0;
  }

  /** @param {Ticket} ticket */
  open(ticket) {
    this.hangUp();
    this.ticket = ticket;
    const address = location.origin.replace("http", "ws") + location.pathname;
    const socket = (this.socket = new WebSocket(address));
    this.triesSinceOpen += 1;
    socket.onopen = () => {
      this.triesSinceOpen = 0;
      this.send({ do: "Hello", protocol: PROTOCOL, version: "page", device: "browser", ...ticket });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retryLater();
    this.watchForSilence();
  }

  close() {
    this.hangUp();
    this.ticket = null;
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
  }

  /** Whether the host serves files though no socket opens. One failure may be only a restart. */
  async isBlocked() {
    if (this.triesSinceOpen < 2) return false;
    const asked = fetch("icon.svg", { signal: AbortSignal.timeout(SILENCE_MS) });
    const answer = await asked.catch(() => null);
    return Boolean(answer?.headers.get("Content-Type")?.includes("svg")) && this.triesSinceOpen > 1;
  }

  /** For when the phone wakes, or finds its network again. */
  retryNow() {
    if (this.ticket && !this.socket) this.open(this.ticket);
  }

  /** @param {FromGuest} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {FromHost} message */
  receive(message) {
    this.retryMs = FIRST_RETRY_MS;
    if (message.do === "Refused") this.close();
    else this.watchForSilence();
    this.hear(message);
  }

  watchForSilence() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retryLater(), SILENCE_MS);
  }

  retryLater() {
    this.hangUp();
    this.timer = setTimeout(() => this.retryNow(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
    this.lost();
  }
}
