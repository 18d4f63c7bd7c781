// Play, for the snake: guess where it will end, and then watch it.

import { freshSeed, quick } from "../core.ts";
import { Alert, button, h, row } from "../dom.ts";
import type { Cell } from "../protocol.ts";
import type { Game } from "../work.ts";
import { Board } from "./board.ts";
import { Canvas } from "./canvas.ts";
import { columns, rulesForm, sharing, type Visit } from "./visit.ts";

export function guess(visit: Visit): HTMLElement {
  const { work, about, signal } = visit;
  const [alert, maze, message] = [
    new Alert(),
    new Canvas(about),
    h("p", { className: "answer message", role: "status" }),
  ];
  const board = new Board(signal, "The maze. Arrow keys move, and space makes the guess.");

  async function show(game: Game): Promise<void> {
    work.change({ game });
    const played = await quick.ask({ puzzle: work.puzzle, rules: game.rules }, "play", game);
    maze.rows = played.rows;
    board.show(played.shown);
    board.controls.hidden = game.actions === "";
    message.textContent = played.message;
    message.classList.toggle("accepted", played.is_won);
    const player = game.actions ? board.animate() : undefined;
    if (!matchMedia("(prefers-reduced-motion)").matches) player?.play();
  }

  const deal = alert.guard(async () => {
    const seed = freshSeed();
    await show({
      map: await quick.ask(work, "generate", { kind: "noise", seed }),
      rules: work.rules,
      actions: "",
      seed,
      kind: "",
    });
  });
  const choose = (cell: Cell | undefined): void => {
    const game = work.saved.game;
    if (cell && game?.actions === "" && maze.nameAt(cell) !== "wall")
      alert.guard(show)({ ...game, actions: cell.join(",") });
  };
  board.withCursor(maze.nameAt, choose);
  board.surface.onclick = (event) => choose(board.cellAt(event));

  if (work.saved.game) alert.guard(show)(work.saved.game);
  else deal();
  return columns(
    [message, board.element, board.controls, alert.element],
    [
      h(
        "p",
        { className: "faint" },
        "The snake keeps one hand on the wall, and its own body is wall too. Tap the cell where it will be stuck, or go there with the arrow keys and press space.",
      ),
      row(button("Another maze", deal, "main")),
      rulesForm(visit, deal),
      sharing(visit, () => ({ map: work.saved.game?.map ?? "", rules: work.saved.game?.rules ?? {} })),
    ],
  );
}
