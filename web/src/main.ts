// The frame around every view, and the way from an address to its view.

import "./style.css";
import { NOT_LOADED, quick, Refused, slow } from "./core.ts";
import { Alert, button, capital, fill, h, row } from "./dom.ts";
import { address, BadLink, type Place, placeOf, unpack, VIEWS } from "./link.ts";
import { PUZZLES } from "./protocol.ts";
import { explore } from "./views/explore.ts";
import { guess } from "./views/guess.ts";
import { play } from "./views/play.ts";
import { rules } from "./views/rules.ts";
import type { Visit } from "./views/visit.ts";
import { migrate } from "./work/migration.ts";
import { isAllStored, watch } from "./work/store.ts";
import { Work } from "./work/work.ts";

const [header, main] = [document.querySelector("nav"), document.querySelector("main")];
let leaving = new AbortController();

function showTabs(place: Place): void {
  const focused = document.activeElement?.closest("nav a")?.textContent;
  const tab = (name: string, to: Place, isCurrent: boolean): HTMLElement =>
    h("a", { href: address(to), ariaCurrent: isCurrent ? "page" : null, draggable: false }, capital(name));
  const puzzles = PUZZLES.map((puzzle) =>
    tab(puzzle, puzzle === place.puzzle ? place : { ...place, puzzle, packed: "" }, puzzle === place.puzzle),
  );
  const views = VIEWS.map((view) => tab(view, { ...place, view }, view === place.view));
  header?.replaceChildren(h("div", { className: "puzzles" }, ...puzzles), h("div", { className: "views" }, ...views));
  [...puzzles, ...views].find((link) => link.textContent === focused)?.focus();
  document.title = `${capital(place.view)}: ${place.puzzle} · gridwalk`;
}

async function visitTo(place: Place, signal: AbortSignal): Promise<Visit> {
  const { puzzle } = place;
  const contents = place.packed ? await unpack(place.packed) : undefined;
  const own = new Work(puzzle);
  // A game's address brings nothing to the other views.
  const isGame = place.view === "play" && contents?.game !== undefined;
  const work = contents && !isGame ? new Work(puzzle, { place, contents }) : own;
  await migrate(own);
  await migrate(work);
  // It refuses rules that the puzzle does not have.
  await quick.ask({ puzzle, rules: contents?.rules ?? {} }, "about", {});
  return { place, contents, work, about: await quick.ask({ puzzle, rules: {} }, "about", {}), signal };
}

async function viewOf(visit: Visit): Promise<HTMLElement> {
  const { view, puzzle } = visit.place;
  if (view !== "judge") return { rules, explore, play: puzzle === "snake" ? guess : play }[view](visit);
  const { judge } = await import("./views/judge.ts").catch(() => Promise.reject(new Error(NOT_LOADED)));
  return judge(visit);
}

function failure(error: unknown, place: Place): HTMLElement {
  const alert = new Alert();
  alert.show(error);
  const own = h("a", { href: address({ ...place, packed: "" }) }, "Go on to my own work");
  // Only a new page asks again for a module that failed to load.
  const again = button("Try again", () => location.reload(), "main");
  return h("div", {}, alert.element, row(error instanceof BadLink || error instanceof Refused ? own : again));
}

async function go(): Promise<void> {
  if (!main) return;
  leaving.abort();
  slow.drop();
  const { signal } = (leaving = new AbortController());
  scrollTo(0, 0);
  fill(main, h("p", { className: "loading", role: "status" }, h("progress", { ariaHidden: "true" }), "Loading…"));
  let place = placeOf("");
  try {
    place = placeOf(location.hash);
    showTabs({ ...place, packed: "" });
    const visit = await visitTo(place, signal);
    const view = signal.aborted ? undefined : await viewOf(visit);
    if (signal.aborted) return;
    showTabs({ ...place, packed: visit.work.link?.place.packed ?? "" });
    fill(main, h("h1", { className: "unseen" }, `${capital(place.puzzle)}: ${place.view}`), view);
  } catch (error) {
    if (signal.aborted) return;
    showTabs({ ...place, packed: "" });
    fill(main, failure(error, place));
  }
}

watch(new AbortController().signal, () => document.getElementById("unsaved")?.toggleAttribute("hidden", isAllStored()));
addEventListener("beforeunload", (event) => {
  if (!isAllStored()) event.preventDefault();
});
addEventListener("hashchange", () => void go());
void go();
