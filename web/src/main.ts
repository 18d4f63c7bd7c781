// The frame around every view, and the way from an address to its view.

import "./style.css";
import { quick, slow } from "./core.ts";
import { Alert, button, fill, h, row } from "./dom.ts";
import { address, type Place, placeOf, VIEWS } from "./link.ts";
import { PUZZLES } from "./protocol.ts";
import { explore } from "./views/explore.ts";
import { guess } from "./views/guess.ts";
import { play } from "./views/play.ts";
import { rules } from "./views/rules.ts";
import type { Visit } from "./views/visit.ts";
import { Work } from "./work.ts";

const [header, main] = [document.querySelector("nav"), document.querySelector("main")];
const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
let leaving = new AbortController();

function showTabs(place: Place): void {
  const focused = document.activeElement?.closest("nav a")?.textContent;
  const tab = (name: string, to: Place, isCurrent: boolean): HTMLElement =>
    h("a", { href: address(to), ariaCurrent: isCurrent ? "page" : null }, capital(name));
  const puzzles = PUZZLES.map((puzzle) =>
    tab(puzzle, puzzle === place.puzzle ? place : { ...place, puzzle, packed: "" }, puzzle === place.puzzle),
  );
  const views = VIEWS.map((view) => tab(view, { ...place, view }, view === place.view));
  header?.replaceChildren(h("div", { className: "puzzles" }, ...puzzles), h("div", { className: "views" }, ...views));
  [...puzzles, ...views].find((link) => link.textContent === focused)?.focus();
  document.title = `${capital(place.view)}: ${place.puzzle} · gridwalk`;
}

function borrowed(work: Work): HTMLElement {
  const own = address({ ...work.place, packed: "" });
  const adopt = (): void => {
    work.adopt();
    location.hash = own;
  };
  const choices = row(h("a", { href: own }, "Back to my work"), button("Replace my work with this", adopt));
  return h(
    "div",
    { className: "borrowed" },
    h("p", {}, "This came with a link. Your own work is kept as it was."),
    choices,
  );
}

async function viewOf(visit: Visit): Promise<HTMLElement> {
  const { view, puzzle } = visit.work.place;
  if (view === "judge") return (await import("./views/judge.ts")).judge(visit);
  return { rules, explore, play: puzzle === "snake" ? guess : play }[view](visit);
}

async function go(): Promise<void> {
  leaving.abort();
  slow.drop();
  const [{ signal }, alert] = [(leaving = new AbortController()), new Alert()];
  let place = placeOf("");
  const content = await (async () => {
    place = placeOf(location.hash);
    const work = await Work.at(place);
    const view = await viewOf({ work, about: await quick.ask(work, "about", {}), signal });
    return [place.packed !== "" && borrowed(work), view];
  })().catch((error: unknown) => {
    alert.show(error);
    place = { ...place, packed: "" };
    return [alert.element, h("p", {}, h("a", { href: address(place) }, "Go on to my own work"))];
  });
  if (signal.aborted || !main) return;
  showTabs(place);
  fill(main, h("h1", { className: "unseen" }, `${capital(place.puzzle)}: ${place.view}`), ...content);
}

addEventListener("hashchange", () => void go());
void go();
