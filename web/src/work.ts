// A person's work on one puzzle. Their own is kept in the browser; what came by a link is kept apart, for as long as the tab.

import { type Contents, isRecord, type Language, type Place, unpack } from "./link.ts";
import type { Puzzle, Rules } from "./protocol.ts";

export interface Game {
  map: string;
  /** Those that it began under, whatever is set later. */
  rules: Rules;
  actions: string;
  seed: number;
  /** What it was dealt as, such as a difficulty. */
  kind: string;
}

export interface Saved {
  rules: Rules;
  map?: string;
  game?: Game;
  language: Language;
  isFunction: boolean;
  /** By the language, with ` function` after it for a function. */
  codes: Record<string, string>;
}

const ownKey = (puzzle: Puzzle): string => `gridwalk 1 ${puzzle}`;
/** It stands in where the browser allows no storage. */
const unstored = new Map<string, Saved>();

export class Work {
  private constructor(
    readonly place: Place,
    readonly saved: Saved,
  ) {}

  static async at(place: Place): Promise<Work> {
    const stored = load(place);
    const blank: Saved = { rules: {}, language: "python", isFunction: false, codes: {} };
    return new Work(place, { ...blank, ...(stored ?? (place.packed && fromLink(await unpack(place.packed)))) });
  }

  get puzzle(): Puzzle {
    return this.place.puzzle;
  }

  get rules(): Rules {
    return this.saved.rules;
  }

  get codeName(): string {
    return codeName(this.saved.language, this.saved.isFunction);
  }

  change(changes: Partial<Saved>): void {
    store(this.place, Object.assign(this.saved, changes));
  }

  /** Makes it the person's own. Code that the link did not bring stays. */
  adopt(): void {
    const own = { ...this.place, packed: "" };
    const before = load(own);
    store(own, { ...before, ...this.saved, codes: { ...before?.codes, ...this.saved.codes } });
  }
}

const codeName = (language: Language, isFunction: boolean): string => language + (isFunction ? " function" : "");

function fromLink({ map, rules = {}, entry }: Contents): Partial<Saved> {
  const withMap = map === undefined ? {} : { map, game: { map, rules, actions: "", seed: 1, kind: "" } };
  const codes = entry && {
    language: entry.language,
    isFunction: entry.function,
    codes: { [codeName(entry.language, entry.function)]: entry.code },
  };
  return { rules, ...withMap, ...codes };
}

const shelf = ({ packed }: Place): Storage => (packed ? sessionStorage : localStorage);
const keyOf = ({ puzzle, packed }: Place): string => ownKey(puzzle) + packed;

function load(place: Place): Partial<Saved> | undefined {
  try {
    const saved: unknown = unstored.get(keyOf(place)) ?? JSON.parse(shelf(place).getItem(keyOf(place)) ?? "null");
    return isRecord(saved) ? saved : undefined;
  } catch {
    return undefined;
  }
}

function store(place: Place, saved: Saved): void {
  try {
    shelf(place).setItem(keyOf(place), JSON.stringify(saved));
    unstored.delete(keyOf(place));
  } catch {
    unstored.set(keyOf(place), saved);
    document.getElementById("unsaved")?.removeAttribute("hidden");
  }
}
