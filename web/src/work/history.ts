// A text with its earlier versions. They form a tree, so a change after an undo loses nothing either.

import { read, write } from "./store.ts";

/** Past either of these, the oldest versions go that are not the last state of something that a person made. */
const MOST_VERSIONS = 200;
const MOST_CHARACTERS = 300_000;
/** An edit that keeps this share of a text only carries it on. */
const CARRIED = 0.75;

/** An `edit` changes a text. The others put another in its place: the person's `own`, or one that the site has `given`. */
export type Origin = "edit" | "own" | "given";

export interface Version {
  id: number;
  /** The version that Undo leads to. 0 is the text before any change, which is not stored. */
  from: number;
  text: string;
  origin: Origin;
  time: number;
}

interface Stored {
  now: number;
  versions: Version[];
}

/** How many characters two texts share at their start, and then at their end. */
export function sharedEnds(a: string, b: string): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start += 1;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end += 1;
  return [start, end];
}

function keptCharacters(before: string, after: string): number {
  if (before.length !== after.length) return sharedEnds(before, after).reduce((start, end) => start + end);
  let kept = 0;
  for (let at = 0; at < before.length; at += 1) if (before[at] === after[at]) kept += 1;
  return kept;
}

function isCarriedOn({ id, text }: Version, versions: Version[]): boolean {
  const edits = versions.filter((later) => later.from === id && later.origin === "edit");
  return edits.some((edit) => keptCharacters(text, edit.text) >= CARRIED * text.length);
}

function thinned({ now, versions }: Stored): Stored {
  const size = (): number => versions.reduce((sum, { text }) => sum + text.length, 0);
  while (versions.length > MOST_VERSIONS || size() > MOST_CHARACTERS) {
    // The last two are the text and its undo.
    const spare = versions.slice(0, -2).find((old) => old.origin === "given" || isCarriedOn(old, versions));
    if (!spare) break;
    // An edit of a replacement replaces what was there before that.
    const moved = (later: Version): Version => ({
      ...later,
      from: spare.from,
      origin: later.origin === "edit" && spare.origin !== "edit" ? "own" : later.origin,
    });
    versions = versions.filter((old) => old !== spare).map((later) => (later.from === spare.id ? moved(later) : later));
  }
  return { now, versions };
}

export class History {
  /** What this page wrote last, and how a key had changed the length then. */
  #written: string | undefined;
  #growth = 0;

  /** `first` is the text before any change. `changed` hears of each change that is made here. */
  constructor(
    private readonly key: string,
    readonly first: string,
    private readonly changed?: () => void,
  ) {}

  get #stored(): Stored {
    return (read(this.key) as Stored | undefined) ?? { now: 0, versions: [] };
  }

  get #now(): Version | undefined {
    const { now, versions } = this.#stored;
    return versions.find(({ id }) => id === now);
  }

  get #next(): Version | undefined {
    const { now, versions } = this.#stored;
    return versions.findLast(({ from }) => from === now);
  }

  get text(): string {
    return this.#now?.text ?? this.first;
  }

  get canUndo(): boolean {
    return this.#now !== undefined;
  }

  get canRedo(): boolean {
    return this.#next !== undefined;
  }

  /** The last state of each text that it has held besides the present one, the latest first. */
  get earlier(): Version[] {
    const [{ versions }, seen] = [this.#stored, new Set([this.text])];
    const last = versions.filter((version) => version.text.trim() !== "" && !isCarriedOn(version, versions));
    return last.reverse().filter(({ text }) => !seen.has(text) && seen.add(text));
  }

  has(text: string): boolean {
    return this.#stored.versions.some((version) => version.text === text);
  }

  /** An edit that `goesOn` from this page's last one is undone together with that. */
  change(text: string, origin: Origin, goesOn = false): void {
    if (text === this.text) return;
    const [{ now, versions }, present] = [this.#stored, this.#now];
    const joins = goesOn && present?.origin === "edit" && present.text === this.#written && !this.canRedo;
    const newId = Math.max(0, ...versions.map(({ id }) => id)) + 1;
    const version = { id: newId, from: joins ? present.from : now, text, origin, time: Date.now() };
    // They are kept in the order of their last use, so the one that it comes from moves to the end.
    const others = versions.filter(({ id }) => id !== now && id !== version.from);
    const before = versions.filter(({ id }) => id === version.from);
    this.#written = text;
    this.#store(thinned({ now: newId, versions: [...others, ...before, version] }));
  }

  /**
   * A change in a box of text. A run of characters that are typed is one step, and so is a run that is deleted. What is
   * pasted over something replaces the text, however alike the two are.
   */
  type(text: string): void {
    const [start, end] = sharedEnds(this.text, text);
    const [removed, added] = [this.text.length - start - end, text.length - start - end];
    const growth = removed + added === 1 ? added - removed : 0;
    this.change(text, removed > 0 && added > 1 ? "own" : "edit", growth !== 0 && growth === this.#growth);
    this.#growth = growth;
  }

  undo(): void {
    if (this.#now) this.#goTo(this.#now.from);
  }

  redo(): void {
    if (this.#next) this.#goTo(this.#next.id);
  }

  #goTo(id: number): void {
    this.#written = undefined;
    this.#store({ ...this.#stored, now: id });
  }

  #store(stored: Stored): void {
    write(this.key, stored);
    this.changed?.();
  }
}
