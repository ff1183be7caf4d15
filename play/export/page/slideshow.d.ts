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
  /** The first shows all cards. */
  views: View[];
  plot: { title: string; points: [step: number, values: number[]][] };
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
  /** Each seat's count of cards in a pile game, which changes between the plot's points. */
  held: number[] | null;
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

export interface View {
  title: string;
  /** Each turns the frame before it into the next. */
  changes: unknown[];
  /** The rows of the move list that differ from those with all cards. */
  rows: [index: number, wording: Wording][];
}

export type Wording = [words: string, aside: string, grade: string, tone: string];
