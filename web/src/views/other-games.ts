// The ways from one game to others: those that were begun, and one under the rules of the other views.

import { quick } from "../core.ts";
import { button, fill, fold, h, onNews, when } from "../dom.ts";
import type { Puzzle, Rules } from "../protocol.ts";
import { listings } from "../work/games.ts";
import { watch } from "../work/store.ts";
import { rulesText } from "../work/work.ts";
import { changesInWords } from "./rules-form.ts";
import type { Visit } from "./visit.ts";

export const hasGames = async (puzzle: Puzzle, rules: Rules): Promise<boolean> =>
  (await quick.ask({ puzzle, rules }, "about", {})).has_games;

export function begunGames({ work, signal }: Visit): HTMLElement {
  const list = h("ul", { className: "games" });
  const show = onNews(() => {
    const items = listings(work.puzzle).map(({ address, title, time, result }) =>
      h("li", {}, h("a", { href: address }, title), ` ${result?.[0] ?? "begun"}, ${when(time)}`),
    );
    fill(list, ...(items.length > 0 ? items : [h("li", {}, "Each game that you begin will be listed here.")]));
  });
  watch(signal, () => show(JSON.stringify(listings(work.puzzle))));
  return fold("Your games", list);
}

/** Says so if the other views have other rules than the game, and offers to `deal` under them. */
export async function rulesElsewhere(
  { work, about }: Visit,
  ofGame: Rules,
  deal: (rules: Rules) => void,
): Promise<HTMLElement | false> {
  const rules = work.rules;
  const isDealable = await hasGames(work.puzzle, rules);
  if (work.puzzle === "robot" || rulesText(ofGame) === rulesText(rules)) return false;
  const changes = changesInWords(about.settings, rules);
  return h(
    "p",
    { className: "faint" },
    `In the other views the rules are ${changes ? `changed: ${changes}` : "the standard ones"}. `,
    isDealable
      ? button("Deal under those", () => deal(rules))
      : "They have no puzzles, but Explore can play any map under them.",
  );
}
