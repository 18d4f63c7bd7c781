// Play: the rogue's puzzles and the robot's game. A game is its map and the letters of its actions.

import { freshSeed, quick, slow } from "../core.ts";
import { Alert, button, fill, h, prose, row, sentence } from "../dom.ts";
import type { Played } from "../protocol.ts";
import type { Game } from "../work.ts";
import { Board } from "./board.ts";
import { letterOfKey, letterOfStep, Pad } from "./pad.ts";
import { columns, rulesForm, sharing, type Visit } from "./visit.ts";

const DIFFICULTIES = ["easy", "medium", "hard"];

/** The same for all who are on the same day. */
function today(): Pick<Game, "kind" | "seed"> {
  const now = new Date();
  return {
    kind: `daily ${now.toLocaleDateString(undefined, { dateStyle: "medium" })}`,
    seed: now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate(),
  };
}

export function play(visit: Visit): HTMLElement {
  const { work, about, signal } = visit;
  const isRogue = work.puzzle === "rogue";
  const [alert, pad, board] = [new Alert(), new Pad(act), new Board(signal, "The game. Arrow keys move.")];
  const [title, message, text] = [
    h("h2"),
    h("p", { className: "answer message", role: "status" }),
    h("pre", { tabIndex: 0 }),
  ];
  const isDaily = (): boolean => work.saved.game?.kind.startsWith("daily") ?? false;
  let played: Played | undefined;

  async function show(game: Game): Promise<void> {
    work.change({ game });
    played = await quick.ask({ puzzle: work.puzzle, rules: game.rules }, "play", game);
    board.show(played.shown);
    pad.offer(played.offers);
    next.hidden = !isRogue && !played.is_won;
    next.className = played.is_won ? "main" : "";
    title.textContent = sentence(isDaily() ? `${game.kind}: ${played.title}` : played.title).slice(0, -1);
    text.textContent = played.rows.join("\n");
    fill(message, ...prose(sentence(played.message)));
    message.classList.toggle("accepted", played.is_won);
  }

  const deal = alert.guard(async ({ kind, seed }: Pick<Game, "kind" | "seed">) => {
    const isPlain = DIFFICULTIES.includes(kind);
    const rules = isPlain ? work.rules : {};
    slow.drop();
    const map = isRogue
      ? await slow.ask({ puzzle: "rogue", rules }, "generate", {
          kind: isPlain ? kind : "medium",
          seed,
        })
      : (about.examples[0]?.[1] ?? "");
    await show({ map, rules, kind, seed, actions: "" });
  });

  function act(letter: string): void {
    const game = work.saved.game;
    if (game && played?.offers.includes(letter)) alert.guard(show)({ ...game, actions: game.actions + letter });
  }

  const dealing = (kind: string) => (): void => {
    deal({ kind, seed: freshSeed() });
    board.surface.focus({ preventScroll: true });
  };
  const another = (): void => dealing(DIFFICULTIES.find((kind) => played?.title.startsWith(kind)) ?? "easy")();
  const next = button(isRogue ? "Next puzzle" : "A larger board", () => {
    if (isRogue) another();
    else act("n");
    board.surface.focus({ preventScroll: true });
  });
  board.surface.onkeydown = (event) => {
    const letter = event.ctrlKey || event.metaKey || event.altKey ? undefined : letterOfKey(event.key);
    if (event.key === "Enter" && played?.is_won) next.click();
    if (letter === undefined) return;
    event.preventDefault();
    act(letter);
  };
  board.surface.onclick = (event) => {
    const cell = board.cellAt(event);
    if (cell && played) act(letterOfStep(cell[0] - played.at[0], cell[1] - played.at[1]));
  };

  if (work.saved.game) alert.guard(show)(work.saved.game);
  else deal({ kind: "easy", seed: freshSeed() });
  const keys = isRogue
    ? "Take all the gold. No monster may see you on two turns in a row. Tap a cell next to the rogue, or use the keys: arrows, Q E Z C for diagonals, U to undo, H for a hint."
    : "One cell is special, and says `found` when you enter it. Step onto it with the very last action. Tap a cell next to the robot, or use the arrow keys, and space to wait.";
  const deals = isRogue
    ? [
        ...DIFFICULTIES.map((kind) => button(sentence(kind).slice(0, -1), dealing(kind))),
        button("Daily puzzle", () => deal(today())),
      ]
    : [button("Start again at 3x3", dealing(""))];
  const shared = sharing(visit, () => ({ map: work.saved.game?.map ?? "", rules: work.saved.game?.rules ?? {} }));
  return columns(
    [title, board.element, message, alert.element],
    [
      pad.element,
      row(next),
      h(
        "p",
        { className: "faint" },
        ...prose(
          isRogue && Object.keys(work.rules).length > 0
            ? keys.replace(/No monster.*?row\./, "Other rules are set below.")
            : keys,
        ),
      ),
      row(...deals),
      ...(isRogue ? [rulesForm(visit, another), shared] : []),
      h("details", {}, h("summary", {}, "The map as text"), text),
    ],
  );
}
