// Node.js's `console`, with that project's own formatting of values.

import { format, inspect } from "node-inspect-extracted";
import { only } from "./unsupported.ts";

// An entry may give any global's name to a variable.
const { Map: Table, String: text } = globalThis;
const [entries, max] = [Object.entries.bind(Object), Math.max.bind(Math)];
const now = performance.now.bind(performance);

/** The rows of an array or an object, in a box. */
function table(data: object): string {
  const rows = entries(data).map(([index, row]: [string, unknown]) => {
    const cells = typeof row === "object" && row !== null ? entries(row) : [["Values", row] as const];
    return new Table<string, string>([
      ["(index)", index],
      ...cells.map(([key, cell]) => [key, inspect(cell)] as const),
    ]);
  });
  const keys = ["(index)", ...rows.flatMap((row) => [...row.keys()])].filter(
    (key, nth, all) => all.indexOf(key) === nth,
  );
  const widths = keys.map((key) => max(key.length, ...rows.map((row) => row.get(key)?.length ?? 0)));
  const line = (cells: string[]): string =>
    `│ ${cells.map((cell, nth) => cell.padEnd(widths[nth] ?? 0)).join(" │ ")} │`;
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const body = rows.map((row) => line(keys.map((key) => row.get(key) ?? "")));
  return [rule("┌", "┬", "┐"), line(keys), rule("├", "┼", "┤"), ...body, rule("└", "┴", "┘")].join("\n");
}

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
    table: (data: unknown) => log(typeof data === "object" && data !== null ? table(data) : data),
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
