// A map as text, with the reader's notes and the place of its error.

import { Refused } from "../core.ts";
import { Alert, field, fill, h, prose, sentence } from "../dom.ts";

export class Source {
  readonly box = h("textarea", { rows: 8, spellcheck: false, wrap: "off", autocapitalize: "off" });
  readonly #alert = new Alert();
  readonly #notes = h("ul", { className: "notes", ariaLive: "polite" });
  readonly element = field("The map as text: type, paste or drop one", this.box);
  /** The error, or the notes. */
  readonly report = h("div", {}, this.#alert.element, this.#notes);

  accept(notes: string[]): void {
    this.box.ariaInvalid = "false";
    this.#alert.clear();
    fill(this.#notes, ...notes.map((note) => h("li", {}, "Note: ", ...prose(sentence(note)))));
  }

  refuse(error: unknown): void {
    this.box.ariaInvalid = "true";
    fill(this.#notes);
    this.#alert.show(error);
    const { line, column } = error instanceof Refused ? error.refusal : {};
    if (!line || !column) return;
    const signs = Array.from(this.box.value.split("\n")[line - 1] ?? "");
    const part = (from: number, to: number): string => signs.slice(Math.max(0, from), to).join("");
    this.#alert.element.append(
      h(
        "p",
        {},
        h(
          "samp",
          {},
          part(column - 16, column - 1),
          h("mark", {}, part(column - 1, column) || " "),
          part(column, column + 15),
        ),
      ),
    );
  }
}
