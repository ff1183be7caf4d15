// What export/slideshow.py puts in the page. Only the type checker reads this file.

import { Picture, Portrait } from "./picture";

export interface Slideshow {
  names: string[];
  portraits: Record<string, Portrait>;
  real_time: boolean;
  /** What the game is divided into, and the step that starts each. */
  chapter: string;
  chapters: number[];
  steps: Step[];
  /** The first shows all cards. Each change turns the frame before it into the next. */
  views: { title: string; changes: unknown[] }[];
  plot: { title: string; points: [step: number, values: number[]][] };
  report: Section[];
  headline: string;
  facts: string[];
  placings: [place: string, name: string, score: string][];
}

export interface Step {
  /** The number of its first event. */
  event: number;
  t: number;
  notes: string[];
  out: boolean;
}

export interface Frame {
  picture: Picture;
  comment: Comment;
}

export interface Comment {
  title: string;
  verdict: string;
  tone: string;
  bars: Bar[];
  lines: string[];
  hands: string[];
}

export interface Bar {
  label: string;
  percent: number;
  figure: string;
  tone: string;
}

export interface Section {
  title: string;
  columns: string[];
  rows: (string | number | null)[][];
  lines: string[];
  words: number;
}
