// Explore: paint a map, and see its answer. Text that is no map is a draft, beside the last good map.

import { Dropped, quick, Refused, slow } from "../core.ts";
import { Alert, button, fill, fold, h, onNews, prose, refill, row } from "../dom.ts";
import type { Found } from "../protocol.ts";
import { Game } from "../work/games.ts";
import { watch } from "../work/store.ts";
import { Board } from "./board.ts";
import { borrowed, type Brought } from "./borrowed.ts";
import { Canvas } from "./canvas.ts";
import { earlierWork, undoAndRedo } from "./earlier.ts";
import { opening, saving } from "./files.ts";
import { Making } from "./making.ts";
import { painting } from "./painting.ts";
import { sharedRules } from "./rules-form.ts";
import { Sharing } from "./sharing.ts";
import { Source } from "./source.ts";
import { terms } from "./terms.ts";
import type { Visit } from "./visit.ts";

/** The pause after a change, in milliseconds, before the slow work starts. */
const PAUSE = 120;
const FIRST_EXAMPLE = { rogue: 7, snake: 0, robot: 0 };

export function explore(visit: Visit): HTMLElement {
  const { work, about, signal } = visit;
  const example = about.examples[FIRST_EXAMPLE[work.puzzle]]?.[1] ?? "";
  const history = work.mapText(example);
  const [canvas, source, alert, filesAlert] = [new Canvas(about), new Source(), new Alert(), new Alert()];
  const board = new Board(signal, "The map. Arrow keys move, space paints, and digits choose a brush.");
  const making = new Making(visit, history, canvas);
  const [answer, details] = [h("p", { className: "answer", role: "status" }), h("div")];
  const draft = h(
    "div",
    { hidden: true },
    h("p", { className: "faint" }, "Your text is kept as a draft. The board shows the last good map."),
    row(button("Back to that map", () => history.change(map, "given"))),
  );
  /** The map on the board. */
  let map = "";
  let [version, isAsking, timer] = [0, false, 0];

  /** Shows a map with its quick answer, and gives the reader's notes. */
  async function show(text: string): Promise<string[]> {
    const asked = version;
    const { found, shown } = await quick.ask(work, "explore", { map: text, is_quick: true });
    // A stroke may have gone on meanwhile.
    if (asked === version) canvas.rows = found.rows;
    if (asked === version) making.show(shown.width, shown.height);
    map = text;
    board.show(shown);
    tell(found);
    return found.notes;
  }

  async function showTextOrLastGood(): Promise<void> {
    const text = history.text;
    try {
      source.accept(await show(text));
      if (work.goodMap !== text && history.text === text) work.keepGoodMap(text);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      source.refuse(error);
      await show(work.goodMap ?? example);
    }
    // The error takes the place of the reasons.
    [draft.hidden, details.hidden] = [map === text, map !== text];
    sharing.follow();
  }

  /** Shows the quick answer, again for as long as the map has changed meanwhile, and after a pause the whole one. */
  async function follow(): Promise<void> {
    isAsking = true;
    for (let asked = -1; asked !== version && !signal.aborted;) {
      asked = version;
      await showTextOrLastGood().catch(fail);
    }
    isAsking = false;
    timer = window.setTimeout(() => void complete().catch(fail), PAUSE);
  }

  async function complete(): Promise<void> {
    if (signal.aborted || map === "") return;
    const { found, shown } = await slow.ask(work, "explore", { map, is_quick: false });
    board.show(shown);
    board.animate();
    tell(found);
  }

  function tell({ answer: headline, remarks, reasons }: Found): void {
    if (answer.textContent !== headline) fill(answer, headline);
    const lines = [...reasons, ...remarks].map((line) => h("p", {}, ...prose(line)));
    refill(details, ...lines);
  }

  function fail(error: unknown): void {
    if (error instanceof Dropped) return;
    alert.show(error);
    fill(answer, "There is no answer.");
    fill(details);
  }

  function goodMap(): string {
    if (map !== history.text) throw new Error("The text is no map yet. Mend it, or go back to the last good map.");
    return map;
  }

  const sharing = new Sharing(visit, () => ({ rules: work.rules, map: goodMap() }));
  const refresh = onNews(() => {
    version += 1;
    clearTimeout(timer);
    slow.drop();
    alert.clear();
    filesAlert.clear();
    sharing.follow();
    // A box of text has line ends of one kind only.
    if (source.box.value !== history.text.replace(/\r\n?/g, "\n")) source.box.value = history.text;
    if (!isAsking) void follow();
  });
  watch(signal, () => refresh(work.rulesHistory.text + history.text));
  source.box.oninput = () => history.type(source.box.value);

  const playIt = filesAlert.guard(async () => {
    const rules = work.rules;
    const { rows } = (await quick.ask(work, "explore", { map: goodMap(), is_quick: true })).found;
    location.hash = (await Game.of(work.puzzle, { map: `${rows.join("\n")}\n`, rules, kind: "", seed: 1 })).address;
  });
  const brought: Brought = {
    noun: "map",
    history: () => history,
    adopt: (own) => own.mapText(example).change(history.text, "own"),
  };
  const tools = row(
    ...painting(about, board, canvas, (goesOn) => history.change(canvas.text, "edit", goesOn)),
    ...undoAndRedo(() => history, signal),
  );
  const findings = h(
    "div",
    { className: "findings", tabIndex: 0, role: "region", ariaLabel: "Errors and reasons" },
    alert.element,
    source.report,
    details,
  );
  const side = h(
    "div",
    { className: "side" },
    source.element,
    draft,
    making.element,
    row(
      opening((text) => history.change(text, "own"), filesAlert, signal),
      button("Play this map", playIt),
      sharing.element,
    ),
    saving(
      work,
      () => map,
      () => board.frame,
      filesAlert,
    ),
    filesAlert.element,
    sharedRules(visit),
    earlierWork(visit, () => history),
    fold("Words used here", terms(about)),
  );
  const stage = h("div", { className: "stage" }, tools, board.surface, board.legend, board.controls);
  return h(
    "div",
    {},
    borrowed(visit, work.link?.contents.map === undefined ? undefined : brought),
    h("div", { className: "explore" }, answer, stage, findings, side),
  );
}
