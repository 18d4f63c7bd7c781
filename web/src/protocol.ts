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

export interface About {
  title: string;
  statement: string;
  settings: { name: string; label: string; values: string[] }[];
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
}

export interface Order {
  input: string;
  /** The special cell of a game, counted from 1. */
  secret: [number, number] | null;
  milliseconds: number;
  most_output: number;
}

export type Ending = { status: number } | "time" | "waiting" | "output" | "stopped";

export interface Outcome {
  ending: Ending;
  output: string;
  stderr: string;
  milliseconds: number;
}

export interface Round {
  wanted: Order[];
  stage: "judging" | "shrinking" | "diagnosing";
  passed: number;
  cases: number;
}

export interface Verdict {
  report: { verdict: string; failures: { stderr: string }[]; right_up_to?: string };
  headline: string;
  notes: string[];
  exhibit: string;
}

/** Each question with its answer. */
export interface Questions {
  about: [Record<string, never>, About];
  generate: [{ kind: string; seed: number }, string];
  explore: [{ map: string; is_quick: boolean }, { found: Found; shown: Shown }];
  picture: [{ map: string; is_light: boolean | null }, string];
  play: [{ map: string; actions: string; seed: number }, Played];
  open: [{ code: string; is_function: boolean; side: number; seconds: number }, Round | Verdict];
  goOn: [Outcome[], Round | Verdict];
}

export interface Refusal {
  message: string;
  help?: string | null;
  line?: number | null;
  column?: number | null;
}

export type Reply<T> = { answer: T } | { refusal: Refusal };
