// Play, for the snake: guess where it will end, and then watch it.

import { button, h, row } from "../dom.ts";
import type { Cell, Played } from "../protocol.ts";
import { Board } from "./board.ts";
import { Canvas } from "./canvas.ts";
import { Table } from "./table.ts";
import type { Visit } from "./visit.ts";

const KIND = "noise";

export function guess(visit: Visit): HTMLElement {
  const maze = new Canvas(visit.about);
  const board = new Board(visit.signal, "The maze. Arrow keys move, and space makes the guess.");
  const another = button("Another maze", () => table.deal(KIND));

  function choose(cell: Cell | undefined): void {
    if (cell && table.played && table.game?.actions === "" && maze.nameAt(cell) !== "wall")
      table.game.actions = cell.join(",");
  }

  function shown({ rows, has_begun }: Played): void {
    maze.rows = rows;
    board.controls.hidden = !has_begun;
    another.classList.toggle("main", has_begun);
    const player = has_begun ? board.animate() : undefined;
    if (!matchMedia("(prefers-reduced-motion)").matches) player?.play();
  }

  const cursorKeys = board.cursorKeys(maze.nameAt, choose);
  function pressed(event: KeyboardEvent): void {
    if (event.key === "Enter" && table.played?.has_begun) another.click();
    else cursorKeys(event);
  }

  const table = new Table(visit, board, { kindAfter: () => KIND, shown, pressed });
  board.surface.onclick = (event) => choose(board.cellAt(event));
  const help = h("p", { className: "faint" }, "Tap a cell, or go there with the arrow keys and press space.");
  return table.layOut(h("div", { className: "watching" }, board.controls, row(another)), help);
}
