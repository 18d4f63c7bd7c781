// Explore: paint a map, and see its answer.

import { freshSeed, quick, slow } from "../core.ts";
import { Alert, button, fill, h, prose, row, select } from "../dom.ts";
import type { Found } from "../protocol.ts";
import { Board } from "./board.ts";
import { Canvas } from "./canvas.ts";
import { opening, saving } from "./files.ts";
import { History } from "./history.ts";
import { painting } from "./painting.ts";
import { Source } from "./source.ts";
import { columns, rulesForm, sharing, type Visit } from "./visit.ts";

/** The pause after a change, in milliseconds, before the slow work starts. */
const PAUSE = 120;
const FIRST_EXAMPLE = { rogue: 7, snake: 0, robot: 0 };

export function explore(visit: Visit): HTMLElement {
  const { work, about, signal } = visit;
  const [canvas, source, alert] = [new Canvas(about), new Source(), new Alert()];
  const board = new Board(signal, "The map. Arrow keys move, space paints, and digits choose a brush.");
  const history = new History(work.saved.map ?? about.examples[FIRST_EXAMPLE[work.puzzle]]?.[1] ?? "", refresh, signal);
  const [answer, details] = [h("p", { className: "answer", role: "status" }), h("div", { className: "details" })];
  const side = (): HTMLInputElement =>
    h("input", {
      type: "number",
      min: "1",
      max: "150",
      onchange: () => reshape(() => canvas.resize(width.valueAsNumber, height.valueAsNumber)),
    });
  const [width, height] = [side(), side()];
  let [version, isAsking, timer] = [0, false, 0];

  function change(map: string, goesOn = false): void {
    history.record(map, goesOn);
    refresh();
  }

  function reshape(act: () => void): void {
    act();
    change(canvas.text);
  }

  function refresh(): void {
    version += 1;
    if (source.box.value !== history.now) source.box.value = history.now;
    work.change({ map: history.now });
    if (!isAsking) void follow();
  }

  /** Shows the quick answer, again for as long as the map has changed meanwhile, and after a pause the whole one. */
  async function follow(): Promise<void> {
    isAsking = true;
    for (let asked = -1; asked !== version && !signal.aborted;) {
      asked = version;
      clearTimeout(timer);
      slow.drop();
      try {
        const { found, shown } = await quick.ask(work, "explore", { map: history.now, is_quick: true });
        if (asked === version) canvas.rows = found.rows;
        [width.valueAsNumber, height.valueAsNumber] = [shown.width, shown.height];
        board.show(shown);
        source.accept(found.notes);
        tell(found);
        timer = window.setTimeout(alert.guard(complete), PAUSE);
      } catch (error) {
        source.refuse(error);
        fill(answer, "The text is no map yet.");
        fill(details);
      }
    }
    isAsking = false;
  }

  async function complete(): Promise<void> {
    if (signal.aborted) return;
    const { found, shown } = await slow.ask(work, "explore", { map: history.now, is_quick: false });
    board.show(shown);
    board.animate();
    tell(found);
  }

  function tell({ answer: headline, remarks, reasons }: Found): void {
    if (answer.textContent !== headline) fill(answer, headline);
    const list = h(
      "ul",
      { className: "reasons", tabIndex: 0, ariaLabel: "What is missed" },
      ...reasons.map((reason) => h("li", {}, ...prose(reason))),
    );
    fill(details, ...remarks.map((remark) => h("p", {}, ...prose(remark))), reasons.length > 0 && list);
  }

  let kind = about.kinds[0] ?? "";
  const generate = alert.guard(async () => {
    change(await slow.ask(work, "generate", { kind, seed: freshSeed() }));
  });
  const examples = about.examples.map(([name, map]): [string, string] => [map, name]);
  source.box.oninput = (event) => {
    change(source.box.value, event instanceof InputEvent && event.inputType === "insertText");
  };
  refresh();
  return columns(
    [
      row(
        painting(about, board, canvas, (goesOn) => change(canvas.text, goesOn)),
        history.undo,
        history.redo,
      ),
      board.element,
      answer,
      board.controls,
      details,
    ],
    [
      rulesForm(visit, refresh),
      row(
        select("Examples", [["", "choose one"], ...examples], "", (map) => {
          if (map) change(map);
        }),
      ),
      row(
        select("Random map", about.kinds, kind, (chosen) => (kind = chosen)),
        button("Generate", () => {
          clearTimeout(timer);
          generate();
        }),
      ),
      row(
        h("label", { className: "field" }, h("span", {}, "Width"), width),
        h("label", { className: "field" }, h("span", {}, "Height"), height),
        button("Clear", () => reshape(() => canvas.clear())),
      ),
      alert.element,
      source.element,
      row(
        opening(change, alert, signal),
        sharing(visit, () => ({ map: history.now })),
      ),
      saving(work, () => history.now, alert),
    ],
  );
}
