// From an entry to its verdict: the core says which runs it wants, and the cell makes them.

import { slow } from "../core.ts";
import type { Language } from "../link.ts";
import type { Outcome, Topic, Verdict } from "../protocol.ts";
import { Cell } from "./cell.ts";

const SECONDS = { javascript: 2, python: 6 };
const STAGES = { judging: "Judging", shrinking: "Shrinking a failure", diagnosing: "Looking for the cause" };

export interface Entry {
  code: string;
  language: Language;
  isFunction: boolean;
  /** The longest side of a map. */
  side: number;
}

export async function judgeEntry(
  topic: Topic,
  entry: Entry,
  progress: (words: string, part?: number) => void,
  signal: AbortSignal,
): Promise<Verdict> {
  const { code, language, isFunction, side } = entry;
  signal.addEventListener("abort", () => slow.drop());
  const cell = new Cell({ code, language, isFunction, isGame: topic.puzzle === "robot" }, signal);
  try {
    progress(language === "python" ? "Loading Python" : "Starting");
    const [syntaxError, first] = await Promise.all([
      cell.check(),
      slow.ask(topic, "open", { code, is_function: isFunction, side, seconds: SECONDS[language] }),
    ]);
    if (syntaxError) return notBuilt(syntaxError);
    let round = first;
    while ("wanted" in round) {
      const outcomes: Outcome[] = [];
      for (const order of round.wanted) {
        progress(
          STAGES[round.stage],
          round.stage === "judging" ? (round.passed + outcomes.length) / round.cases : undefined,
        );
        const outcome = await cell.run(order);
        outcomes.push(outcome);
        // The later runs were wanted on the guess that this one passes, and would take as long.
        if (outcome.ending === "time" || outcome.ending === "output") break;
      }
      round = await slow.ask(topic, "goOn", outcomes);
    }
    return round;
  } finally {
    cell.close();
  }
}

function notBuilt(words: string): Verdict {
  const exhibit = Object.assign(document.createElement("pre"), { textContent: words }).outerHTML;
  return { report: { verdict: "compile-error", failures: [] }, headline: "no case was run", notes: [], exhibit };
}
