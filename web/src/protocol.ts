// What the core is asked and what it answers. `src/web/` in the crate is the other end.

export const PUZZLES = ["rogue", "snake", "robot"] as const;
export type Puzzle = (typeof PUZZLES)[number];
/** By the names and values of the command's flags. */
export type Rules = Record<string, string>;
export type Cell = [row: number, col: number];

export interface Topic {
  puzzle: Puzzle;
  rules: Rules;
}

export interface Setting {
  name: string;
  label: string;
  /** The usual one first. */
  values: string[];
  without_games: string[];
}

export interface About {
  goal: string;
  terms: [word: string, meaning: string][];
  settings: Setting[];
  has_games: boolean;
  brushes: [name: string, sign: string][];
  examples: [name: string, map: string][];
  kinds: string[];
}

export interface Shown {
  film: { picture: string; controls: string; margin: number };
  width: number;
  height: number;
}

export interface Found {
  rows: string[];
  text: string;
  notes: string[];
  answer: string;
  remarks: string[];
  reasons: string[];
}

export interface Played {
  shown: Shown;
  rows: string[];
  title: string;
  message: string;
  offers: string;
  at: Cell;
  is_won: boolean;
  has_begun: boolean;
  result: [words: string, cost: number] | null;
  next: string | null;
}

export interface Order {
  input: string;
  /** The special cell of a game, counted from 1. */
  secret: [number, number] | null;
  milliseconds: number;
  most_output: number;
  is_function: boolean;
  /** Python's recursion limit, unless it is the usual one. */
  calls: number | null;
}

/** `stack` is how many levels of a recursion surely fit in the stack that ran out. */
export type Ending = { status: number } | { stack: number } | "time" | "waiting" | "output" | "stopped";

export const isOverflow = (ending: Ending): boolean => typeof ending === "object" && "stack" in ending;

export interface Outcome {
  ending: Ending;
  output: string;
  stderr: string;
  milliseconds: number;
}

/** The judging is over when no run is wanted. */
export interface Standing {
  wanted: Order[];
  stage: "judging" | "confirming" | "shrinking" | "diagnosing";
  passed: number;
  cases: number;
  smallest: string | null;
  /** At the end, and before that when a case has newly failed. */
  verdict: Verdict | null;
}

export interface Verdict {
  verdict: string;
  headline: string;
  notes: string[];
  exhibit: string;
  holds_function: boolean;
}

/** Each question with its answer. */
export interface Questions {
  about: [Record<string, never>, About];
  statement: [Record<string, never>, string];
  generate: [{ kind: string; size: [width: number, height: number] | null; seed: number }, string];
  explore: [{ map: string; is_quick: boolean }, { found: Found; shown: Shown }];
  picture: [{ map: string; frame: number | null; is_light: boolean | null }, string];
  play: [{ map: string; actions: string; seed: number }, Played];
  open: [{ code: string; is_function: boolean; side: number; seconds: number }, Standing];
  goOn: [Outcome[], Standing];
}

export interface Refusal {
  message: string;
  help?: string | null;
  line?: number | null;
  column?: number | null;
}

export type Reply<T> = { answer: T } | { refusal: Refusal };
