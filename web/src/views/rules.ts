// Rules: the statement, with a picture.

import { marked } from "marked";
import { quick } from "../core.ts";
import { Alert, h, markup } from "../dom.ts";
import { Board } from "./board.ts";
import { rulesForm, type Visit } from "./visit.ts";

const PICTURED = { rogue: 3, snake: 1, robot: 0 };

export function rules(visit: Visit): HTMLElement {
  const { work, signal } = visit;
  const [board, alert, title, statement] = [new Board(signal), new Alert(), h("h2"), h("div")];
  const caption = h("p", { className: "faint" });
  // The robot's statement is the standard game's, and its picture is a few moves, as its answer would give all away.
  const isGame = work.puzzle === "robot";
  const refresh = alert.guard(async () => {
    const topic = { puzzle: work.puzzle, rules: isGame ? {} : work.rules };
    const about = await quick.ask(topic, "about", {});
    const map = about.examples[PICTURED[work.puzzle]]?.[1] ?? "";
    title.textContent = about.title;
    markup(statement, marked(about.statement, { async: false }));
    const { shown, words } = isGame
      ? await quick
          .ask(topic, "play", { map, actions: "024", seed: 1 })
          .then(({ shown, message }) => ({ shown, words: message }))
      : await quick
          .ask(topic, "explore", { map, is_quick: false })
          .then(({ shown, found }) => ({ shown, words: found.answer }));
    board.show(shown);
    caption.textContent = words;
  });
  refresh();
  const figure = h(
    "div",
    { className: "figure" },
    board.element,
    caption,
    !isGame && rulesForm(visit, refresh),
    alert.element,
  );
  return h("div", { className: "statement" }, h("article", {}, title, statement), figure);
}
