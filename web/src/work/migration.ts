// Saved work of version 1: one record for a puzzle in local storage, and one for each link in the tab's own storage.

import { isRecord, type Language } from "../link.ts";
import type { Rules } from "../protocol.ts";
import { type Deal, Game, lastAddress } from "./games.ts";
import type { History } from "./history.ts";
import { isAllStored } from "./store.ts";
import { rulesText, type Work } from "./work.ts";

interface Saved {
  rules?: Rules;
  map?: string;
  game?: Deal & { actions: string };
  language?: Language;
  isFunction?: boolean;
  codes?: Record<string, string>;
}

/**
 * Moves the record into its pieces, and removes it once they are all stored. A record can come twice, if the storage is
 * full or a tab of that version is still open, so what is known already is left alone.
 */
export async function migrate(work: Work): Promise<void> {
  const key = `gridwalk 1 ${work.puzzle}${work.link?.place.packed ?? ""}`;
  const shelf = (): Storage => (work.link ? sessionStorage : localStorage);
  let record: unknown;
  try {
    record = JSON.parse(shelf().getItem(key) ?? "null");
  } catch {
    return;
  }
  if (!isRecord(record)) return;
  const { rules = {}, map, game, language = "python", isFunction = false, codes = {} } = record as Saved;
  // A link's record also has pieces that the link did not bring. They must not take the place of the person's own.
  const [holdsMap, holdsCode] = [work.link?.contents.map, work.link?.contents.entry].map(
    (brought) => !work.link || brought !== undefined,
  );
  take(work.rulesHistory, rulesText(rules), true);
  if (holdsCode && !work.hasChosenEntry) work.entry = { ...work.entry, language, isFunction };
  if (map !== undefined) take(work.mapText(""), map, holdsMap);
  for (const [name, code] of Object.entries(codes)) take(work.code(name, ""), code, holdsCode);
  if (game) await migrateGame(work, game);
  if (isAllStored()) shelf().removeItem(key);
}

/** A text that is not `shown` is listed as earlier work. */
function take(history: History, text: string, shown = false): void {
  if (history.has(text) || history.text === text) return;
  history.change(text, "own");
  if (!shown) history.undo();
}

async function migrateGame(work: Work, { actions, map, rules, kind, seed }: Required<Saved>["game"]): Promise<void> {
  const game = await Game.of(work.puzzle, { map, rules, seed, kind: kind.startsWith("daily") ? "daily" : kind });
  if (!work.link && lastAddress(work.puzzle) === undefined) game.makeLast();
  if (actions.length <= game.actions.length || !actions.startsWith(game.actions)) return;
  game.actions = actions;
  if (!game.listing) game.list("An earlier game");
}
