// Rules: the statement with its samples, and a picture.

import { marked } from "marked";
import { quick } from "../core.ts";
import { Alert, capital, h, markup, onNews } from "../dom.ts";
import type { Shown, Topic } from "../protocol.ts";
import { watch } from "../work/store.ts";
import { Board } from "./board.ts";
import { borrowed } from "./borrowed.ts";
import { sharedRules } from "./rules-form.ts";
import { terms } from "./terms.ts";
import type { Visit } from "./visit.ts";

const PICTURED = { rogue: 3, snake: 1, robot: 0 };

/** With its caption. The robot's is a few moves, as its answer would give all away. */
async function picture(topic: Topic): Promise<[Shown, string]> {
  const map = (await quick.ask(topic, "about", {})).examples[PICTURED[topic.puzzle]]?.[1] ?? "";
  if (topic.puzzle === "robot") {
    const { shown, message } = await quick.ask(topic, "play", { map, actions: "024", seed: 1 });
    return [shown, message];
  }
  const { shown, found } = await quick.ask(topic, "explore", { map, is_quick: false });
  return [shown, found.answer];
}

/** The page has a first heading of its own. */
const lowered = (markdown: string): string => markdown.replace(/^(#+ [A-Z])/gm, "#$1");

export function rules(visit: Visit): HTMLElement {
  const { work, about, signal } = visit;
  const [board, alert, statement] = [new Board(signal), new Alert(), h("article")];
  const caption = h("p", { className: "faint" });
  // The robot's statement is the standard game's.
  const hasVariants = work.puzzle !== "robot";
  const show = onNews(
    alert.guard(async () => {
      const topic = { puzzle: work.puzzle, rules: hasVariants ? work.rules : {} };
      const [text, [shown, words]] = await Promise.all([quick.ask(topic, "statement", {}), picture(topic)]);
      markup(statement, marked(lowered(text), { async: false }));
      board.show(shown);
      caption.textContent = capital(words);
    }),
  );
  watch(signal, () => show(work.rulesHistory.text));
  const figure = h(
    "div",
    { className: "figure" },
    board.surface,
    board.legend,
    caption,
    h("h2", {}, "Words used here"),
    terms(about),
    hasVariants && sharedRules(visit),
  );
  const columns = h("div", { className: "statement" }, statement, figure);
  return h("div", {}, hasVariants && borrowed(visit), alert.element, columns);
}
