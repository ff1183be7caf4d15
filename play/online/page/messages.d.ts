// The parts of online/messages.py, and of what it takes from narration/, that the page uses.
// Only the type checker reads this file.

import { Move, Picture, Portrait, Speech } from "./picture";

export { Move, Picture, Portrait, Speech };

export type FromGuest =
  | { do: "Hello"; protocol: number; version: string; device: "browser" } & Ticket
  | { do: "Here"; looking: boolean }
  | { do: "Drawn"; flip: number }
  | { do: "Waited" | "Flip" | "Slap"; on: number; ms: number }
  | { do: "SitOut"; out: boolean }
  | { do: "Keep" | "Swap" | "SkipToResult" | "Ready" | "Bye" };

export type Send = (message: FromGuest) => void;

export type FromHost =
  | Introduction
  | Welcome
  | Refused
  | { do: "Beat" }
  | Lobby
  | Cast
  | Seated
  | Told
  | Finished;

export interface Ticket {
  secret: string;
  name: string;
  token: string;
}

export interface Example {
  name: string;
  cards: string[];
  words: string;
}

export interface Primer {
  lines: string[];
  examples: Example[];
}

export interface Introduction {
  do: "Introduction";
  title: string;
  primer: Primer;
  playing: boolean;
}

export interface Welcome {
  do: "Welcome";
  token: string;
}

export interface Refused {
  do: "Refused";
  reason: "version" | "invite" | "name" | "full" | "removed" | "replaced" | "closed" | "junk";
  text: string;
}

export interface Entry {
  name: string;
  kind: "host" | "terminal" | "browser" | "bot";
  seat: number | null;
  state: "ready" | "not ready" | "away" | "watching";
  ping_ms: number | null;
}

export interface Lobby {
  do: "Lobby";
  title: string;
  summary: string;
  rules: Record<string, string>;
  entries: Entry[];
  you: string;
  sitting_out: boolean;
  ready: boolean;
  score: string;
  playing: boolean;
  resuming: boolean;
  news: string;
  primer: Primer;
}

export interface Cast {
  do: "Cast";
  portraits: Record<string, Portrait>;
}

export interface Seated {
  do: "Seated";
  seat: number | null;
  told: Told;
}

export interface Told {
  do: "Told";
  update: { status: Status };
  picture: Picture;
}

export interface Status {
  t: number;
  running: boolean;
  countdown: number;
  undrawn: number | null;
  over: boolean;
  only_bots_left: boolean;
}

export interface Finished {
  do: "Finished";
  replay: string;
  page: string;
  headline: string;
  facts: string[];
  placings: [place: string, name: string, score: string][];
}
