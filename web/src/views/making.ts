// The controls that make a whole map: examples, random maps, and a size.

import { Core, freshSeed, quick } from "../core.ts";
import { Alert, button, field, fill, h, menu, row } from "../dom.ts";
import type { History } from "../work/history.ts";
import type { Canvas } from "./canvas.ts";
import type { Visit } from "./visit.ts";

const LARGEST_SIDE = 150;
/** A search can take seconds, and painting goes on meanwhile. */
const generating = new Core();

export class Making {
  readonly #alert = new Alert();
  readonly #status = h("p", { className: "faint", role: "status" });
  readonly #sides = ["Width", "Height"].map((name) =>
    h("input", { type: "number", name, min: "1", max: String(LARGEST_SIDE) }),
  );
  readonly #sizes = menu(
    [
      ["", "usual"],
      ["same", "as above"],
    ],
    () => undefined,
  );
  #size: [width: number, height: number] = [1, 1];
  /** The map that the status is about. */
  #statusOf = "";
  readonly element: HTMLElement;

  constructor(
    { work, about, signal }: Visit,
    private readonly history: History,
    private readonly canvas: Canvas,
  ) {
    const examples = menu(
      [["", "choose one"], ...about.examples.map(([name]) => name)],
      this.#alert.guard(async (chosen) => {
        examples.value = "";
        const example = (await quick.ask(work, "about", {})).examples.find(([name]) => name === chosen);
        if (example) history.change(example[1], "given");
        else if (chosen) throw new Error("That example does not suit these rules.");
      }),
    );
    const kinds = menu(about.kinds, () => undefined);
    let generated = 0;
    const generate = this.#alert.guard(async () => {
      if (this.#sizes.value && this.#size.some((side) => side > LARGEST_SIDE))
        throw new Error(`A random map is at most ${String(LARGEST_SIDE)} cells wide and high.`);
      const nth = ++generated;
      this.#tell("Generating…");
      const details = { kind: kinds.value, size: this.#sizes.value ? this.#size : null, seed: freshSeed() };
      const map = await generating.ask(work, "generate", details).finally(() => nth === generated && this.#tell(""));
      history.change(map, "given");
    });
    signal.addEventListener("abort", () => generating.drop());
    const clear = (): void => {
      canvas.clear();
      history.change(canvas.text, "own");
    };
    this.#sides.forEach((side, axis) => (side.onchange = () => this.#resize(side, axis)));
    this.element = h(
      "div",
      {},
      row(...this.#sides.map((side) => field(side.name, side)), button("Clear", clear)),
      row(
        field("Random map", kinds),
        field("Its size", this.#sizes),
        button("Generate", () => {
          generating.drop();
          generate();
        }),
      ),
      this.#alert.element,
      this.#status,
      row(field("Examples", examples)),
    );
  }

  /** Follows the map on the board. */
  show(width: number, height: number): void {
    if (this.#size[0] !== width || this.#size[1] !== height) this.#showSize([width, height]);
    if (this.#statusOf !== this.history.text) fill(this.#status);
  }

  #showSize(size: [number, number]): void {
    this.#size = size;
    this.#sides.forEach((side, axis) => (side.valueAsNumber = size[axis] ?? 1));
  }

  #tell(words: string): void {
    this.#statusOf = this.history.text;
    fill(this.#status, words);
  }

  /** The other side stays as it is, however long. */
  #resize(side: HTMLInputElement, axis: number): void {
    this.#alert.clear();
    const size = this.#size.with(axis, side.valueAsNumber) as [number, number];
    try {
      if (side.value === "" || !side.validity.valid)
        throw new Error(`The ${side.name.toLowerCase()} must be a whole number from 1 to ${String(LARGEST_SIDE)}.`);
      const cut = this.canvas.resize(...size);
      this.history.change(this.canvas.text, cut > 0 ? "own" : "edit");
      this.#tell(cut > 0 ? "Some of the map is cut off. Undo brings it back." : "");
      this.#sizes.value = "same";
      this.#showSize(size);
    } catch (error) {
      this.#alert.show(error);
      this.#showSize(this.#size);
    }
  }
}
