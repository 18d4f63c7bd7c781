// Play: the rogue's puzzles and the robot's game. A game is its map and the letters of its actions.

import { button, capital, h, row } from "../dom.ts";
import type { Played } from "../protocol.ts";
import type { Deal } from "../work/games.ts";
import { Board } from "./board.ts";
import { letterOfKey, letterOfStep, Pad, RESTART, UNDO } from "./pad.ts";
import { Table } from "./table.ts";
import type { Visit } from "./visit.ts";

const DIFFICULTIES = ["easy", "medium", "hard"];
const HELP = {
  rogue: "Tap a cell next to the rogue, or use the keys: arrows, Q E Z C for diagonals, U to undo, H for a hint.",
  robot: "Tap a cell next to the robot, or use the keys: arrows, space to wait, U to undo, H for a hint.",
};

export function play(visit: Visit): HTMLElement {
  const isRogue = visit.work.puzzle === "rogue";
  const board = new Board(visit.signal, "The game. Arrow keys move.");
  const next = button(isRogue ? "Next puzzle" : "A larger board", goOn);
  const pad = new Pad(act, isRogue, next);
  function kindAfter(deal?: Deal): string {
    if (!isRogue) return "";
    return deal?.kind === "daily" ? "medium" : (DIFFICULTIES.find((kind) => kind === deal?.kind) ?? "easy");
  }

  /** At the start of a try, Undo takes the restart back. A game of version 1 may have gone on to another board since. */
  function undoesRestart({ has_begun }: Played): boolean {
    const actions = table.game?.actions ?? "";
    return !has_begun && actions.lastIndexOf(RESTART) > actions.lastIndexOf("n");
  }

  function offers(played: Played): string {
    return played.has_begun
      ? played.offers
      : played.offers.replace(RESTART, "").replace(UNDO, undoesRestart(played) ? UNDO : "");
  }

  function act(letter: string): void {
    const { game, played } = table;
    if (!game || !played) return;
    // Keys may come faster than answers, so what depends on the state waits for it.
    const isCurrent = game.actions === table.actionsPlayed;
    if (!(isCurrent ? offers(played) : played.offers).includes(letter)) return;
    const isRestartUndone = isCurrent && letter === UNDO && undoesRestart(played);
    game.actions = isRestartUndone ? game.actions.slice(0, game.actions.lastIndexOf(RESTART)) : game.actions + letter;
  }

  function goOn(): void {
    if (isRogue) table.deal(kindAfter(table.game?.deal));
    else if (table.played?.next) table.goOnTo(table.played.next);
  }

  function shown(played: Played): void {
    pad.offer(offers(played));
    next.ariaDisabled = String(!isRogue && !played.next);
    next.classList.toggle("main", played.is_won && (isRogue || played.next !== null));
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key === "Enter" && table.played?.is_won) goOn();
    const letter = letterOfKey(event.key);
    if (letter === undefined) return;
    event.preventDefault();
    act(letter);
  }

  const table = new Table(visit, board, { kindAfter, shown, pressed });
  board.surface.onclick = (event) => {
    const [cell, at] = [board.cellAt(event), table.played?.at];
    if (cell && at) act(letterOfStep(cell[0] - at[0], cell[1] - at[1]));
  };
  const deals = isRogue
    ? [
        ...DIFFICULTIES.map((kind) => button(capital(kind), () => table.deal(kind))),
        button("Daily puzzle", () => table.dealDaily()),
      ]
    : [button("A new game at 3x3", () => table.deal(""))];
  return table.layOut(pad.element, row(...deals), h("p", { className: "faint" }, isRogue ? HELP.rogue : HELP.robot));
}
