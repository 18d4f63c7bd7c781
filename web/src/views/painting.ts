// Brushes, and strokes by mouse, touch or keys.

import { h } from "../dom.ts";
import type { About, Cell } from "../protocol.ts";
import type { Board } from "./board.ts";
import { type Canvas, line } from "./canvas.ts";

/** Gives the choice of brushes. `painted` hears of each change, and whether it goes on with the same stroke. */
export function painting(
  about: About,
  board: Board,
  canvas: Canvas,
  painted: (goesOn: boolean) => void,
): HTMLElement[] {
  const radios = about.brushes.map(([value], nth) =>
    h("input", { type: "radio", name: "brush", value, checked: nth === 0 }),
  );
  const chosen = (): string => radios.find((radio) => radio.checked)?.value ?? "floor";
  // A stroke that starts on what the brush paints takes that away.
  const brushAt = (cell: Cell): string =>
    canvas.nameAt(cell) === chosen() && chosen() !== "start" ? "floor" : chosen();
  let stroke: { brush: string; at: Cell; hasChanged: boolean } | undefined;

  function paint(cells: Cell[], brush: string, goesOn: boolean): boolean {
    const before = canvas.rows;
    for (const cell of cells) canvas.paint(cell, brush);
    const hasChanged = canvas.rows !== before;
    if (hasChanged) painted(goesOn);
    return hasChanged;
  }

  // A finger scrolls the page, and only a tap paints, unless this is ticked.
  const swipes = h("input", {
    type: "checkbox",
    onchange: () => board.surface.classList.toggle("swiped", swipes.checked),
  });
  let tapped: Cell | undefined;

  board.surface.classList.add("painted");
  board.surface.onpointerdown = (event) => {
    const at = board.cellAt(event);
    if (!at || event.button !== 0 || !event.isPrimary) return;
    tapped = event.pointerType === "touch" && !swipes.checked ? at : undefined;
    if (tapped) return;
    board.surface.setPointerCapture(event.pointerId);
    const brush = brushAt(at);
    stroke = { brush, at, hasChanged: paint([at], brush, false) };
  };
  board.surface.onpointermove = (event) => {
    const at = board.cellAt(event);
    if (stroke && at)
      stroke = {
        ...stroke,
        at,
        hasChanged: paint(line(stroke.at, at), stroke.brush, stroke.hasChanged) || stroke.hasChanged,
      };
  };
  board.surface.onpointerup = board.surface.onpointercancel = () => (stroke = undefined);
  board.surface.onclick = () => {
    if (tapped) paint([tapped], brushAt(tapped), false);
    tapped = undefined;
  };
  board.surface.onkeydown = board.cursorKeys(canvas.nameAt, (cell) => paint([cell], brushAt(cell), false));
  board.surface.addEventListener("keydown", ({ key }) => {
    const radio = radios[Number(key) - 1];
    if (radio) radio.checked = true;
  });

  const labels = about.brushes.map(([name, sign], nth) =>
    h("label", {}, radios[nth], h("code", { ariaHidden: "true" }, name === "monster" ? "g" : sign), name),
  );
  return [
    h("div", { className: "brushes", role: "radiogroup", ariaLabel: "Brush" }, ...labels),
    h("label", { className: "for-touch" }, swipes, " A swipe paints"),
  ];
}
