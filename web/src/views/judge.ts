// Judge: an entry against the command's cases. Nothing runs until the button is pressed.

import { Alert, button, fill, h, markup, prose, row, select, sentence } from "../dom.ts";
import { judgeEntry } from "../entry/session.ts";
import type { Language } from "../link.ts";
import type { Verdict } from "../protocol.ts";
import { Editor } from "./editor.ts";
import { STARTERS } from "./starters.ts";
import { rulesForm, sharing, type Visit } from "./visit.ts";

const DIFFERENCES = [
  "A browser cannot measure memory, and its time is by the clock: 2 s a case for JavaScript, and 6 s for Python, which is slower here.",
  "Recursion cannot go as deep as under the command. Smaller maps get round that.",
  "Python has only its standard library, and no threads. Of Node.js there are the usual ways to read and print.",
];
function told({ report, headline, notes, exhibit }: Verdict, side: number): HTMLElement[] {
  const isAccepted = report.verdict === "accepted";
  if (report.right_up_to && /call stack size|too much recursion/.test(report.failures[0]?.stderr ?? "")) {
    throw new Error(
      `it is right on maps up to ${report.right_up_to}, and then its recursion is too deep for a browser. The command allows far more; here, choose smaller maps`,
    );
  }
  const remarks = [...notes, ...(side < 150 ? [`no map was larger than ${String(side)}x${String(side)}`] : [])];
  return [
    h(
      "h2",
      { className: `verdict ${isAccepted ? "accepted" : "failed"}` },
      sentence(report.verdict.replace("-", " ")).slice(0, -1),
    ),
    h("p", { className: "headline" }, sentence(headline)),
    ...remarks.map((note) => h("p", { className: "faint" }, "Note: ", ...prose(`${note}.`))),
    markup(h("div"), exhibit),
  ];
}

export function judge(visit: Visit): HTMLElement {
  const { work, signal } = visit;
  const hasMap = work.puzzle !== "robot";
  if (!hasMap) work.saved.isFunction = false;
  const [alert, result, bytes] = [
    new Alert(),
    h("div", { className: "result" }),
    h("span", { className: "faint bytes" }),
  ];
  const [bar, status] = [h("progress", { hidden: true, ariaLabel: "Progress" }), h("span", { role: "status" })];
  const withCode = h("input", { type: "checkbox" });
  const starter = (): string => STARTERS[work.puzzle][work.codeName] ?? "";
  let [running, side]: [AbortController | undefined, number] = [undefined, 150];

  const count = (code: string): void => {
    const size = new TextEncoder().encode(code.replace(/\n$/, "")).length;
    bytes.textContent = `${String(size)} byte${size === 1 ? "" : "s"}`;
  };
  const editor = new Editor(
    (code) => {
      work.change({ codes: { ...work.saved.codes, [work.codeName]: code } });
      count(code);
    },
    () => start.click(),
  );
  const open = (): void => {
    editor.open(work.saved.codes[work.codeName] ?? starter(), work.saved.language);
    count(editor.code);
  };

  const run = alert.guard(async () => {
    const [{ signal: stopped }, { language, isFunction }] = [(running = new AbortController()), work.saved];
    const progress = (words: string, part?: number): void => {
      status.textContent = words;
      if (part === undefined) bar.removeAttribute("value");
      else bar.value = part;
    };
    [bar.hidden, start.textContent] = [false, "Stop"];
    fill(result);
    try {
      const entry = { code: editor.code, language, isFunction, side };
      const verdict = await judgeEntry(
        { puzzle: work.puzzle, rules: { ...work.rules } },
        entry,
        progress,
        AbortSignal.any([signal, stopped]),
      );
      fill(result, ...told(verdict, entry.side));
      status.textContent = `Done: ${verdict.report.verdict.replace("-", " ")}.`;
    } catch (error) {
      status.textContent = stopped.aborted ? "Stopped." : "No verdict.";
      if (!stopped.aborted) throw error;
    } finally {
      [running, bar.hidden, start.textContent] = [undefined, true, "Judge"];
    }
  });
  const start = button(
    "Judge",
    () => {
      if (running) running.abort();
      else run();
    },
    "main",
  );
  signal.addEventListener("abort", () => editor.close());
  open();

  const languages = select(
    "Language",
    [
      ["python", "Python"],
      ["javascript", "JavaScript"],
    ],
    work.saved.language,
    (language) => {
      work.change({ language: language as Language });
      open();
    },
  );
  const kinds = select(
    "Entry",
    [
      ["", "a whole program"],
      ["function", "a golfed function"],
    ],
    work.saved.isFunction ? "function" : "",
    (kind) => {
      work.change({ isFunction: kind !== "" });
      open();
    },
  );
  const sizes = select(
    "Largest map",
    [
      ["150", "150x150"],
      ["30", "30x30"],
      ["12", "12x12"],
    ],
    "150",
    (chosen) => (side = Number(chosen)),
  );
  const entry = () =>
    withCode.checked
      ? { entry: { code: editor.code, language: work.saved.language, function: work.saved.isFunction } }
      : {};
  return h(
    "div",
    { className: "bench" },
    h(
      "div",
      {},
      row(languages, hasMap && kinds, hasMap && sizes),
      editor.element,
      row(start, bar, status, bytes),
      row(
        button("Back to the starter", () => editor.replace(starter())),
        sharing(visit, entry),
        h("label", {}, withCode, " with my code"),
      ),
    ),
    h(
      "div",
      {},
      alert.element,
      result,
      hasMap && rulesForm(visit, () => fill(result)),
      h("h2", {}, "Unlike the command"),
      h("ul", { className: "faint" }, ...DIFFERENCES.map((text) => h("li", {}, text))),
    ),
  );
}
