// Says what on the screen came with a link, and leads back to the person's own work.

import { button, enable, h, row } from "../dom.ts";
import { address } from "../link.ts";
import type { History } from "../work/history.ts";
import { watch } from "../work/store.ts";
import { Work } from "../work/work.ts";
import type { Visit } from "./visit.ts";

/** What a link has brought to a view, besides the rules. */
export interface Brought {
  noun: string;
  history: () => History;
  /** Puts it in the place of the person's own. */
  adopt: (own: Work) => void;
}

export function borrowed({ place, work, signal }: Visit, brought?: Brought): HTMLElement | false {
  if (!work.link) return false;
  const ownAddress = address({ ...place, packed: "" });
  const changed = (): History[] =>
    [work.rulesHistory, ...(brought ? [brought.history()] : [])].filter(({ text, first }) => text !== first);
  const restore = button("As it came", () => changed().forEach((history) => history.change(history.first, "given")));
  const adopt = button(`Make ${brought ? "it" : "them"} my own`, () => {
    const own = new Work(work.puzzle);
    own.rules = work.rules;
    brought?.adopt(own);
    location.hash = ownAddress;
  });
  const noun = brought?.noun ?? "rules";
  const asItCame = h("p", {}, `${brought ? "This" : "These"} ${noun} came with a link.`);
  const asChanged = h("p", {}, `You have changed the link's ${noun}. To share that, copy a new link.`);
  // Both take their room, so that the first stroke does not move the board.
  const words = h("div", { className: "either" }, asItCame, asChanged);
  watch(signal, () => {
    const isChanged = changed().length > 0;
    enable(restore, isChanged);
    [asItCame.ariaHidden, asChanged.ariaHidden] = [String(isChanged), String(!isChanged)];
  });
  return h(
    "div",
    { className: "borrowed" },
    words,
    row(restore, adopt, h("a", { href: ownAddress }, "Back to my work")),
  );
}
