// From an entry to its verdict: the core says which runs it wants, and the cell makes them.

import { slow } from "../core.ts";
import { isOverflow, type Outcome, type Standing, type Topic, type Verdict } from "../protocol.ts";
import type { Entry } from "../work/work.ts";
import { Cell } from "./cell.ts";

export const SECONDS = { javascript: 2, python: 6 };
/** Runs are wanted on the guess that those before them pass. After this many milliseconds the core checks that. */
const LONGEST_GUESS = 1000;

export interface Submission extends Topic, Entry {
  code: string;
}

export interface Watcher {
  progress: (words: string, part?: number) => void;
  /** A failure is told as soon as it is known, and again once it is shrunk. One that does not repeat is taken back. */
  verdict: (verdict: Verdict | undefined) => void;
  syntaxError: (words: string, line: number) => void;
}

function progressOf(
  { stage, passed, cases, smallest }: Standing,
  ahead: number,
  isFunction: boolean,
): [string, number?] {
  if (stage === "confirming") return ["Making sure of that"];
  if (stage === "shrinking") return [`Looking for a smaller failure${smallest ? `: ${smallest} so far` : ""}`];
  if (stage === "diagnosing") return ["Looking for the cause"];
  if (isFunction && passed === 0) return ["Finding out how to call the function"];
  const number = Math.min(cases, passed + ahead + 1);
  return [`Case ${String(number)} of ${String(cases)}`, number / cases];
}

export async function judgeEntry(submission: Submission, watcher: Watcher, signal: AbortSignal): Promise<void> {
  const { code, language, isFunction, side, puzzle } = submission;
  signal.addEventListener("abort", () => slow.drop());
  const cell = new Cell({ code, language, isFunction, isGame: puzzle === "robot" }, signal);
  try {
    watcher.progress(language === "python" ? "Loading Python" : "Starting");
    const [syntaxError, first] = await Promise.all([
      cell.check(),
      slow.ask(submission, "open", { code, is_function: isFunction, side, seconds: SECONDS[language] }),
    ]);
    if (syntaxError) return watcher.syntaxError(syntaxError.words, syntaxError.line);
    for (let standing = first; ;) {
      if (standing.verdict || standing.stage === "judging") watcher.verdict(standing.verdict ?? undefined);
      if (standing.wanted.length === 0) return;
      const [outcomes, began]: [Outcome[], number] = [[], performance.now()];
      for (const order of standing.wanted) {
        watcher.progress(...progressOf(standing, outcomes.length, isFunction));
        const outcome = await cell.run(order);
        outcomes.push(outcome);
        const brokeLimit = outcome.ending === "time" || outcome.ending === "output" || isOverflow(outcome.ending);
        if (brokeLimit || performance.now() - began > LONGEST_GUESS) break;
      }
      standing = await slow.ask(submission, "goOn", outcomes);
    }
  } finally {
    cell.close();
  }
}
