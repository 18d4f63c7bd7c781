// A map as rows of signs that can be painted on.

import type { About, Cell } from "../protocol.ts";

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

  /** New cells are floor. It gives the number of cells with something on them that were cut off. */
  resize(width: number, height: number): number {
    const floor = this.#sign("floor");
    const rows = Array.from({ length: height }, (_, row) =>
      (this.rows[row] ?? "").padEnd(width, floor).slice(0, width),
    );
    if (!rows.join("").includes(this.#sign("start"))) throw new Error("That would cut off the start. Move it first.");
    const filled = (all: string[]): number => all.join("").replaceAll(floor, "").length;
    const cut = filled(this.rows) - filled(rows);
    this.rows = rows;
    return cut;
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
