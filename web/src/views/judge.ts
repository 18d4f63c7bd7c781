// Judge: an entry against the command's cases. Nothing runs until the button is pressed.

import { button, field, fold, h, menu, onNews, row } from "../dom.ts";
import { SECONDS } from "../entry/session.ts";
import { address, type Contents, type Language, SIDES } from "../link.ts";
import type { History } from "../work/history.ts";
import { watch } from "../work/store.ts";
import { codeName, type Entry } from "../work/work.ts";
import { borrowed, type Brought } from "./borrowed.ts";
import { earlierWork, undoAndRedo } from "./earlier.ts";
import { Editor } from "./editor.ts";
import { Judging } from "./judging.ts";
import { sharedRules } from "./rules-form.ts";
import { Sharing } from "./sharing.ts";
import { STARTERS } from "./starters.ts";
import type { Visit } from "./visit.ts";

const TASKS = {
  rogue: "Write a program that reads a dungeon and prints how much gold can be taken.",
  snake: "Write a program that reads a maze and prints it with the snake drawn in.",
  robot: "Write a program that plays the robot's game: it prints commands, and reads the replies.",
};
const DIFFERENCES = [
  `A browser cannot measure memory, and its time is by the clock: ${String(SECONDS.javascript)} s a case for JavaScript, and ${String(SECONDS.python)} s for Python, which is slower here.`,
  "Recursion cannot go as deep as under the command. A program that runs out of stack is judged on smaller maps.",
  "Python has only its standard library, and no threads. Of Node.js there are the usual ways to read and print.",
];

export function judge(visit: Visit): HTMLElement {
  const { work, signal } = visit;
  const hasMap = work.puzzle !== "robot";
  const starterOf = (entry: Entry): string => STARTERS[work.puzzle][codeName(entry)] ?? "";
  const histories = new Map<string, History>();
  function historyOf(entry = work.entry): History {
    const history = histories.get(codeName(entry)) ?? work.code(codeName(entry), starterOf(entry));
    histories.set(codeName(entry), history);
    return history;
  }

  /** The code comes along if it `must`, or if the other kind of entry has none of its own. */
  function changeKind(isFunction: boolean, must = false): void {
    const [before, after] = [work.entry, { ...work.entry, isFunction }];
    const hasOwnCode = (entry: Entry): boolean => historyOf(entry).text !== starterOf(entry);
    if (must || (hasOwnCode(before) && !hasOwnCode(after))) historyOf(after).change(historyOf(before).text, "own");
    work.entry = after;
  }

  const editor = new Editor(
    (code) => historyOf().type(code),
    () => judging.toggle(),
  );
  const judging = new Judging(
    {
      submission: () => ({
        puzzle: work.puzzle,
        rules: hasMap ? work.rules : {},
        ...work.entry,
        code: historyOf().text,
      }),
      markFault: (line) => editor.markFault(line),
      judgeAsFunction: () => {
        changeKind(true, true);
        judging.toggle();
      },
    },
    signal,
  );
  const languages = menu(
    [
      ["python", "Python"],
      ["javascript", "JavaScript"],
    ],
    (language) => (work.entry = { ...work.entry, language: language as Language }),
  );
  const kinds = menu(
    [
      ["", "a whole program"],
      ["function", "a golfed function"],
    ],
    (kind) => changeKind(kind !== ""),
  );
  const sides = menu(
    SIDES.map(String).map((side) => [side, `${side}x${side}`]),
    (side) => (work.entry = { ...work.entry, side: Number(side) }),
  );
  const withCode = h("input", { type: "checkbox", checked: true, onchange: () => sharing.follow() });
  const sharing = new Sharing(visit, (): Contents => {
    const { language, isFunction, side } = work.entry;
    const entry = { code: historyOf().text, language, function: isFunction, side };
    return { rules: work.rules, ...(withCode.checked && { entry }) };
  });

  const bytes = h("span", { className: "faint bytes" });
  const open = onNews(() => editor.open(historyOf().text, work.entry.language));
  watch(signal, () => {
    const [{ language, isFunction, side }, code] = [work.entry, historyOf().text];
    [languages.value, kinds.value, sides.value] = [language, isFunction ? "function" : "", String(side)];
    open(codeName(work.entry));
    editor.show(code);
    const size = new TextEncoder().encode(code.replace(/\n$/, "")).length;
    bytes.textContent = `${String(size)} byte${size === 1 ? "" : "s"}`;
    judging.follow();
    sharing.follow();
  });
  signal.addEventListener("abort", () => editor.close());

  const brought: Brought = {
    noun: "code",
    history: historyOf,
    adopt: (own) => {
      own.code(codeName(work.entry), starterOf(work.entry)).change(historyOf().text, "own");
      own.entry = work.entry;
    },
  };
  const rulesTab = h("a", { href: address({ ...visit.place, view: "rules" }) }, "Rules");
  const writing = h(
    "div",
    {},
    h("p", { className: "task" }, TASKS[work.puzzle], " ", rulesTab, " has the task and its samples."),
    row(field("Language", languages), hasMap && field("Entry", kinds), hasMap && field("Largest map", sides)),
    editor.element,
    row(...judging.controls, bytes),
  );
  const tools = h(
    "div",
    {},
    row(
      ...undoAndRedo(historyOf, signal),
      button("Back to the starter", () => historyOf().change(starterOf(work.entry), "given")),
    ),
    row(sharing.element, h("label", {}, withCode, " with my code")),
    h(
      "p",
      { id: "editor-keys", className: "faint keys" },
      "Ctrl+Enter judges. Tab indents; Esc and then Tab leaves the editor.",
    ),
    hasMap && sharedRules(visit),
    earlierWork(visit, historyOf),
    fold("Unlike the command", h("ul", { className: "faint" }, ...DIFFERENCES.map((text) => h("li", {}, text)))),
  );
  return h(
    "div",
    {},
    borrowed(visit, work.link?.contents.entry && brought),
    h("div", { className: "bench" }, writing, judging.element, tools),
  );
}
