// The ways back to earlier work: undo and redo, a list of versions, and the links under which something was changed.

import { button, enable, fill, fold, h, onNews, when } from "../dom.ts";
import { placeOf } from "../link.ts";
import type { History, Version } from "../work/history.ts";
import { watch } from "../work/store.ts";
import type { Visit } from "./visit.ts";

const SHOWN_LINES = 8;

/** The buttons. Their keys work in the whole view, but for a field of numbers, which has an undo of its own. */
export function undoAndRedo(history: () => History, signal: AbortSignal): HTMLElement[] {
  const [undo, redo] = [button("Undo", () => history().undo()), button("Redo", () => history().redo())];
  watch(signal, () => {
    enable(undo, history().canUndo);
    enable(redo, history().canRedo);
  });
  const press = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const isInNumber = event.target instanceof HTMLInputElement && event.target.type === "number";
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isInNumber) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  };
  addEventListener("keydown", press, { signal });
  return [undo, redo];
}

export function earlierWork({ work, signal }: Visit, history: () => History): HTMLElement {
  const list = h("div", { className: "earlier" });
  const element = fold("Earlier work", list);
  const item = ({ text, time }: Version): HTMLElement => {
    const lines = text.trimEnd().split("\n");
    const start = lines.slice(0, SHOWN_LINES).map((line) => line.slice(0, 80));
    const restore = button("Restore", () => {
      history().change(text, "own");
      element.querySelector("summary")?.focus();
    });
    const shown = h("pre", {}, [...start, ...(lines.length > SHOWN_LINES ? ["…"] : [])].join("\n"));
    return h("li", {}, h("div", {}, h("span", { className: "faint" }, when(time)), restore), shown);
  };
  const links = (): HTMLElement[] =>
    work.changedLinks
      .filter(({ address }) => placeOf(address).packed !== work.link?.place.packed)
      .map(({ address, time }) =>
        h(
          "li",
          {},
          h("a", { href: address }, `What you changed under a link to ${placeOf(address).view}, ${when(time)}`),
        ),
      );
  const show = onNews(() => {
    const items = [...links(), ...history().earlier.map(item)];
    const none = h("p", { className: "faint" }, "Whatever you replace will be listed here.");
    fill(list, items.length > 0 ? h("ul", {}, ...items) : none);
  });
  element.ontoggle = () => {
    if (element.open) show(JSON.stringify([work.changedLinks, history().earlier.map(({ id, time }) => [id, time])]));
  };
  watch(signal, () => element.dispatchEvent(new Event("toggle")));
  return element;
}
