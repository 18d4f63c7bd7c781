// A person's work on one puzzle. Under a link, the pieces that the link holds are kept apart from their own.

import { address, type Contents, type Language, type Place } from "../link.ts";
import type { Puzzle, Rules } from "../protocol.ts";
import { History } from "./history.ts";
import { digest, read, readAll, write } from "./store.ts";

/** How code is judged. */
export interface Entry {
  language: Language;
  isFunction: boolean;
  /** The longest side of a map. */
  side: number;
}

export interface Link {
  place: Place;
  contents: Contents;
}

/** A link under which something was changed. */
export interface ChangedLink {
  address: string;
  time: number;
}

const USUAL_ENTRY: Entry = { language: "python", isFunction: false, side: 150 };

export const codeName = ({ language, isFunction }: Omit<Entry, "side">): string =>
  language + (isFunction ? " function" : "");

/** Equal rules have the same text. */
export const rulesText = (rules: Rules): string => JSON.stringify(rules, Object.keys(rules).sort());

export class Work {
  readonly #linkName: string;
  readonly rulesHistory: History;

  constructor(
    readonly puzzle: Puzzle,
    readonly link?: Link,
  ) {
    this.#linkName = digest(link?.place.packed ?? "");
    this.rulesHistory = this.#history("rules", link && rulesText(link.contents.rules ?? {}), "{}");
  }

  get rules(): Rules {
    return JSON.parse(this.rulesHistory.text) as Rules;
  }

  set rules(rules: Rules) {
    this.rulesHistory.change(rulesText(rules), "edit");
  }

  /** Whatever is in Explore's box, which may be no map. */
  mapText(example: string): History {
    return this.#history("map text", this.link?.contents.map, example);
  }

  /** The last such text that was a map. */
  get goodMap(): string | undefined {
    return read(this.#key("map", this.link?.contents.map !== undefined)) as string | undefined;
  }

  keepGoodMap(map: string): void {
    write(this.#key("map", this.link?.contents.map !== undefined), map);
  }

  get entry(): Entry {
    const brought = this.link?.contents.entry;
    const first = brought && { language: brought.language, isFunction: brought.function, side: brought.side ?? 150 };
    const entry = (read(this.#entryKey) as Entry | undefined) ?? first ?? USUAL_ENTRY;
    return { ...entry, isFunction: entry.isFunction && this.puzzle !== "robot" };
  }

  set entry(entry: Entry) {
    write(this.#entryKey, entry);
  }

  get hasChosenEntry(): boolean {
    return read(this.#entryKey) !== undefined;
  }

  get #entryKey(): string {
    return this.#key("entry", this.link?.contents.entry !== undefined);
  }

  /** Under a link with code, all code is kept apart, since it can be carried from one kind of entry to the other. */
  code(name: string, starter: string): History {
    const brought = this.link?.contents.entry;
    const isFunction = brought?.function === true && this.puzzle !== "robot";
    const first = brought && (codeName({ language: brought.language, isFunction }) === name ? brought.code : starter);
    return this.#history(`code ${name}`, first, starter);
  }

  /** The latest first. */
  get changedLinks(): ChangedLink[] {
    return (readAll(`${this.puzzle} link `) as ChangedLink[]).sort((a, b) => b.time - a.time);
  }

  #key(piece: string, isOfLink: boolean): string {
    return `${this.puzzle} ${isOfLink ? this.#linkName : "own"} ${piece}`;
  }

  #history(piece: string, brought: string | undefined, usual: string): History {
    const link = brought === undefined ? undefined : this.link;
    const remember = (place: Place) => (): void =>
      write(`${this.puzzle} link ${this.#linkName}`, { address: address(place), time: Date.now() });
    return new History(this.#key(piece, link !== undefined), brought ?? usual, link && remember(link.place));
  }
}
