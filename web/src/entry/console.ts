// Node.js's `console`, with that project's own formatting of values.

import { format, inspect } from "node-inspect-extracted";
import { only } from "./unsupported.ts";

// An entry may give any global's name to a variable.
const { Map: Table, String: text } = globalThis;
const now = performance.now.bind(performance);

export function newConsole(write: (descriptor: number, text: string) => unknown): object {
  const [counts, timers] = [new Table<string, number>(), new Table<string, number>()];
  let indent = "";
  const printer =
    (descriptor: number) =>
    (...values: unknown[]): void =>
      void write(descriptor, `${format(...values).replace(/^/gm, indent)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const timeLog = (label = "default", ...values: unknown[]): void => {
    const began = timers.get(label);
    if (began !== undefined) log(`${label}: ${(now() - began).toFixed(3)}ms`, ...values);
  };
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  return only("console", {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
    },
    count: (label = "default") => log(`${label}: ${text(counts.set(label, (counts.get(label) ?? 0) + 1).get(label))}`),
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    clear: () => undefined,
  });
}
