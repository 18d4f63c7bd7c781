// Saved work of version 1: one record for a puzzle in local storage, and one for each link in the tab's own storage.

import { isRecord, type Language } from "../link.ts";
import type { Rules } from "../protocol.ts";
import { type Deal, Game } from "./games.ts";
import { isAllStored } from "./store.ts";
import type { Work } from "./work.ts";

interface Saved {
  rules?: Rules;
  map?: string;
  game?: Deal & { actions: string };
  language?: Language;
  isFunction?: boolean;
  codes?: Record<string, string>;
}

/** Moves the record into its pieces. It is removed only once they are all stored. */
export async function migrate(work: Work): Promise<void> {
  const key = `gridwalk 1 ${work.puzzle}${work.link?.place.packed ?? ""}`;
  const shelf = (): Storage => (work.link ? sessionStorage : localStorage);
  let record: unknown;
  try {
    record = JSON.parse(shelf().getItem(key) ?? "null");
  } catch {
    return;
  }
  if (!isRecord(record) || migrated.has(key)) return;
  migrated.add(key);
  const { rules = {}, map, game, language = "python", isFunction = false, codes = {} } = record as Saved;
  work.rules = rules;
  work.entry = { ...work.entry, language, isFunction };
  if (map !== undefined) work.mapText("").change(map, "own");
  for (const [name, code] of Object.entries(codes)) work.code(name, "").change(code, "own");
  if (game) await migrateGame(work, game);
  if (isAllStored()) shelf().removeItem(key);
}

/** The records that this page has read. One that could not be removed must not replace what was done since. */
const migrated = new Set<string>();

async function migrateGame(work: Work, { actions, map, rules, kind, seed }: Required<Saved>["game"]): Promise<void> {
  const game = await Game.of(work.puzzle, { map, rules, seed, kind: kind.startsWith("daily") ? "daily" : kind });
  game.actions ||= actions;
  if (actions) game.list("An earlier game");
  if (!work.link) game.makeLast();
}
