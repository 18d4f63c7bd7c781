// A game's actions as buttons and keys. Each has the letter by which the core knows it.

import { button, enable, h } from "../dom.ts";

/** In reading order. The middle waits. */
const STEPS = ["7", "0", "1", "6", ".", "2", "5", "4", "3"];
const SIGNS = ["↖", "↑", "↗", "←", "wait", "→", "↙", "↓", "↘"];
const NAMES = ["north-west", "north", "north-east", "west", "wait", "east", "south-west", "south", "south-east"];
const STEP_KEYS = [
  "q 7 Home",
  "w 8 ArrowUp",
  "e 9 PageUp",
  "a 4 ArrowLeft",
  ". 5 Space",
  "d 6 ArrowRight",
  "z 1 End",
  "x s 2 ArrowDown",
  "c 3 PageDown",
];
export const [UNDO, RESTART] = ["z", "r"];
const OTHERS = [
  { letter: UNDO, name: "Undo", keys: "u Backspace" },
  { letter: "?", name: "Hint", keys: "h ?" },
  { letter: "s", name: "Safe steps", keys: "m" },
  { letter: RESTART, name: "Restart", keys: "r" },
];

export function letterOfKey(key: string): string | undefined {
  const has = (keys: string): boolean =>
    keys
      .toLowerCase()
      .split(" ")
      .includes(key === " " ? "space" : key.toLowerCase());
  return STEPS[STEP_KEYS.findIndex(has)] ?? OTHERS.find(({ keys }) => has(keys))?.letter;
}

/** The step that goes so far down and right, or else no action's letter. */
export const letterOfStep = (down: number, right: number): string =>
  (Math.abs(right) <= 1 ? STEPS[3 * down + right + 4] : undefined) ?? "-";

/** No button moves or goes while a game is played. */
export class Pad {
  readonly #buttons = new Map<string, HTMLElement>();
  readonly element: HTMLElement;

  constructor(act: (letter: string) => void, isRogue: boolean, next: HTMLElement) {
    const make = (letter: string, label: string, ariaLabel: string | null = null): HTMLElement => {
      const made = Object.assign(
        button(label, () => act(letter)),
        { ariaLabel },
      );
      this.#buttons.set(letter, made);
      return made;
    };
    const steps = STEPS.map((letter, nth) => h("span", {}, make(letter, SIGNS[nth] ?? "", NAMES[nth])));
    const others = OTHERS.filter(({ letter }) => isRogue || letter !== "s").map(({ letter, name }) =>
      make(letter, name),
    );
    this.element = h(
      "div",
      { className: "pad" },
      h("div", { className: "steps" }, ...steps),
      h("div", { className: "others" }, ...others, next),
    );
    this.offer("");
  }

  offer(letters: string): void {
    for (const [letter, made] of this.#buttons) {
      if (STEPS.includes(letter)) made.hidden = !letters.includes(letter);
      else enable(made, letters.includes(letter));
    }
  }
}
