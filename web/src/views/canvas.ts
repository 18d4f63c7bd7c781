// A map as rows of signs that can be painted on.

import type { About, Cell } from "../protocol.ts";

const LARGEST_SIDE = 150;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export class Canvas {
  rows: string[] = [];
  readonly #signs: Map<string, string>;

  constructor(about: About) {
    this.#signs = new Map(about.brushes);
  }

  get text(): string {
    return this.rows.map((row) => `${row}\n`).join("");
  }

  /** The name of the brush that paints what is on a cell. */
  readonly nameAt = ([row, col]: Cell): string =>
    [...this.#signs].find(([, sign]) => sign === this.rows[row]?.[col])?.[0] ?? "monster";

  /** The start can be moved, but not painted over. */
  paint(cell: Cell, brush: string): void {
    if (["start", brush].includes(this.nameAt(cell))) return;
    const text = this.text;
    const sign =
      brush === "monster" ? (Array.from(LETTERS).find((letter) => !text.includes(letter)) ?? "g") : this.#sign(brush);
    const rows = brush === "start" ? this.rows.map((row) => row.replace(sign, this.#sign("floor"))) : this.rows;
    this.rows = rows.map((row, nth) => (nth === cell[0] ? row.slice(0, cell[1]) + sign + row.slice(cell[1] + 1) : row));
  }

  /** New cells are floor. It never cuts off the start. */
  resize(width: number, height: number): void {
    const startRow = this.rows.findIndex((row) => row.includes(this.#sign("start")));
    const startCol = this.rows[startRow]?.indexOf(this.#sign("start")) ?? 0;
    const within = (side: number, start: number): number =>
      Math.max(start + 1, Math.min(LARGEST_SIDE, Math.floor(side) || 1));
    const columns = within(width, startCol);
    this.rows = Array.from({ length: within(height, startRow) }, (_, row) =>
      (this.rows[row] ?? "").padEnd(columns, this.#sign("floor")).slice(0, columns),
    );
  }

  clear(): void {
    this.rows = this.rows.map((row) =>
      Array.from(row, (sign) => (sign === this.#sign("start") ? sign : this.#sign("floor"))).join(""),
    );
  }

  #sign(brush: string): string {
    return this.#signs.get(brush) ?? "";
  }
}

/** The cells after `from` on the way to `to`, which a quick stroke would skip. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, nth) => [along(0, nth + 1), along(1, nth + 1)]);
}
