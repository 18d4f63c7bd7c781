// The core's picture of a map, with a cursor, and the cell under a pointer.

import { player } from "../../../src/draw/page/player.js";
import { h, markup } from "../dom.ts";
import type { Cell, Shown } from "../protocol.ts";

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  readonly #cursor = h("div", { className: "cursor", hidden: true });
  readonly #picture = h("div");
  readonly legend = h("div", { className: "key" });
  readonly #voice = h("p", { className: "unseen", role: "status" });
  readonly surface = h("div", { className: "surface" }, this.#picture, this.#cursor, this.#voice);
  readonly controls = h("div", { className: "film" });
  #shown: Shown | undefined;
  #player: ReturnType<typeof player> | undefined;
  #at: Cell = [0, 0];

  /** With a `label` it takes the keyboard's focus. */
  constructor(signal: AbortSignal, label?: string) {
    if (label) Object.assign(this.surface, { tabIndex: 0, role: "application", ariaLabel: label });
    signal.addEventListener("abort", () => this.#player?.pause());
  }

  show(shown: Shown): void {
    this.#player?.pause();
    this.#shown = shown;
    markup(this.#picture, shown.film.picture);
    this.legend.replaceChildren(...this.#picture.querySelectorAll(".legend"));
    this.surface.style.setProperty("--across", String(shown.width + 2 * shown.film.margin));
    this.surface.style.setProperty("--down", String(shown.height + 2 * shown.film.margin));
    this.controls.inert = true;
    this.#point(this.#at);
  }

  /** Puts the controls for its frames into `controls`, which must be on the page. */
  animate(): ReturnType<typeof player> | undefined {
    if (!this.controls.isConnected) return undefined;
    const within = markup(h("div"), this.#shown?.film.controls ?? "");
    this.controls.replaceChildren(within);
    this.controls.inert = false;
    return (this.#player = player(within));
  }

  /** The frame that is shown, unless there is only the last. */
  get frame(): number | null {
    return this.controls.inert ? null : (this.controls.querySelector("input")?.valueAsNumber ?? null);
  }

  cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    if (!this.#shown) return undefined;
    const [{ width, height, film }, box] = [this.#shown, this.surface.getBoundingClientRect()];
    const side = box.width / (width + 2 * film.margin);
    const [row, col] = [
      Math.floor((clientY - box.top) / side - film.margin),
      Math.floor((clientX - box.left) / side - film.margin),
    ];
    return row >= 0 && row < height && col >= 0 && col < width ? [row, col] : undefined;
  }

  /** Gives a handler for keys. Arrows move a cursor, which is read out with what `describe` says of its cell. Space and
   * Enter choose. */
  cursorKeys(describe: (cell: Cell) => string, choose: (cell: Cell) => void): (event: KeyboardEvent) => void {
    this.surface.addEventListener("pointerdown", () => (this.#cursor.hidden = true));
    return (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) this.#point([this.#at[0] + arrow[0], this.#at[1] + arrow[1]]);
      else if (event.key !== " " && event.key !== "Enter") return;
      // A cell that is not shown yet is not chosen.
      else if (!this.#cursor.hidden) choose(this.#at);
      event.preventDefault();
      this.#cursor.hidden = false;
      this.#voice.textContent = `${String(this.#at[0] + 1)},${String(this.#at[1] + 1)}: ${describe(this.#at)}`;
    };
  }

  #point([row, col]: Cell): void {
    if (!this.#shown) return;
    const { width, height, film } = this.#shown;
    this.#at = [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, col))];
    this.#cursor.style.setProperty("--row", String(this.#at[0] + film.margin));
    this.#cursor.style.setProperty("--col", String(this.#at[1] + film.margin));
  }
}
