// Games. Each is kept by itself, under a name that its map and rules give, and has an address of its own.

import { address, type Contents, pack } from "../link.ts";
import type { Puzzle, Rules } from "../protocol.ts";
import { digest, read, readAll, write } from "./store.ts";
import { rulesText } from "./work.ts";

export interface Deal {
  map: string;
  rules: Rules;
  /** What it was dealt as: a difficulty, `daily`, or nothing. */
  kind: string;
  /** It hides the robot's cell. That of a daily puzzle is its date, as in 20261231. */
  seed: number;
}

/** A game in the list of those that were begun. */
export interface Listing {
  address: string;
  title: string;
  time: number;
  /** The best so far, in words and as a cost. */
  result?: [words: string, cost: number] | undefined;
}

/** The game that an address holds. A link to any map can be played. */
export function dealOf({ map, rules = {}, game }: Contents): Deal | undefined {
  return map === undefined ? undefined : { map, rules, kind: game?.kind ?? "", seed: game?.seed ?? 1 };
}

export const contentsOf = ({ map, rules, kind, seed }: Deal): Contents => ({ map, rules, game: { kind, seed } });

export const lastAddress = (puzzle: Puzzle): string | undefined => read(`${puzzle} last game`) as string | undefined;

/** The latest first. */
export const listings = (puzzle: Puzzle): Listing[] =>
  (readAll(`${puzzle} game `) as Listing[]).sort((a, b) => b.time - a.time);

export class Game {
  readonly #name: string;

  private constructor(
    readonly puzzle: Puzzle,
    readonly deal: Deal,
    readonly address: string,
  ) {
    this.#name = digest([deal.map, rulesText(deal.rules), puzzle === "robot" ? deal.seed : ""].join(" "));
  }

  static async of(puzzle: Puzzle, dealt: Deal): Promise<Game> {
    // The robot's one rule is for Explore. A game has the fewest actions that always win.
    const deal = puzzle === "robot" ? { ...dealt, rules: {} } : dealt;
    return new Game(puzzle, deal, address({ puzzle, view: "play", packed: await pack(contentsOf(deal)) }));
  }

  /** A letter for each, restarts and undos too, so an earlier try is still in them. */
  get actions(): string {
    return (read(`${this.puzzle} actions ${this.#name}`) as string | undefined) ?? "";
  }

  set actions(actions: string) {
    write(`${this.puzzle} actions ${this.#name}`, actions);
  }

  get listing(): Listing | undefined {
    return read(`${this.puzzle} game ${this.#name}`) as Listing | undefined;
  }

  /** Makes it the game that Play opens with. */
  makeLast(): void {
    write(`${this.puzzle} last game`, this.address);
  }

  /** Puts it in the list, with a result if that is its best. */
  list(title: string, result?: Listing["result"]): void {
    const before = this.listing;
    const isBetter = result !== undefined && result[1] < (before?.result?.[1] ?? Infinity);
    if (before?.title === title && !isBetter) return;
    const listing = { address: this.address, title, time: Date.now(), result: isBetter ? result : before?.result };
    write(`${this.puzzle} game ${this.#name}`, listing);
  }
}
