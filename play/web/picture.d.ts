// What play/narration/picture.py sends. Only the type checker reads this file.

export type Move = "Keep" | "Swap" | "Flip" | "Slap" | "SkipToResult";

export interface Picture {
  heading: string;
  ends_at: number | null;
  reminder: string;
  seats: SeatPicture[];
  featured: number[];
  pile: string[] | null;
  buried: number;
  pile_note: string;
  slapped: string[];
  situation: string;
  outcome: string[];
  outcome_tone: string;
  hold: { reading_ms: number; is_yours: boolean } | null;
  shout: string;
  said: Speech[];
  lesson: string;
  prompt: string;
  if_away: string;
  waits_ms: number | null;
  last_look_ms: number;
  buttons: { do: Move; label: string; enabled: boolean }[];
  news: string[];
  spoken: string[];
}

export interface SeatPicture {
  name: string;
  you: boolean;
  away: boolean;
  score: string;
  status: string;
  tone: string;
  mood: { name: string; face: string } | null;
  card: string | null;
  notes: string[];
  face: string;
  feeling: string;
  tell: string;
  hearts: Hearts | null;
  stack: number | null;
}

export interface Hearts {
  left: number;
  lost: number;
  is_breaking: boolean;
}

export interface Speech {
  seat: number;
  name: string;
  text: string;
}

export interface Portrait {
  colors: Record<string, string>;
  poses: Record<string, string[]>;
}
