// Undo and redo.

import { button } from "../dom.ts";

const MOST_STEPS = 300;

export class History {
  #earlier: string[] = [];
  #later: string[] = [];
  readonly undo = button("Undo", () => this.#step(this.#earlier, this.#later));
  readonly redo = button("Redo", () => this.#step(this.#later, this.#earlier));

  constructor(
    public now: string,
    private readonly restored: () => void,
    signal: AbortSignal,
  ) {
    this.#mark();
    const press = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      // A box of text has an undo of its own.
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target instanceof HTMLTextAreaElement)
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? this.redo : this.undo).click();
    };
    addEventListener("keydown", press, { signal });
  }

  /** A change that `goesOn` is undone together with the one before. */
  record(state: string, goesOn: boolean): void {
    if (!goesOn && state !== this.now) this.#earlier = [...this.#earlier.slice(-MOST_STEPS), this.now];
    [this.now, this.#later] = [state, []];
    this.#mark();
  }

  #step(from: string[], to: string[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.now);
    this.now = state;
    this.#mark();
    this.restored();
  }

  /** A button that is disabled outright would lose the focus. */
  #mark(): void {
    this.undo.ariaDisabled = String(this.#earlier.length === 0);
    this.redo.ariaDisabled = String(this.#later.length === 0);
  }
}
