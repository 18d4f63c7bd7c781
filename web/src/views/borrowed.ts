// Says what on the screen came with a link, and leads back to the person's own work.

import { button, fill, h, onNews, row } from "../dom.ts";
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
  const words = h("p");
  const show = onNews(() => {
    const came = brought ? `This ${brought.noun} came with a link` : "These rules came with a link";
    restore.hidden = changed().length === 0;
    fill(
      words,
      restore.hidden
        ? `${came}.`
        : `${came}, and you have made changes. They are kept here; to share them, copy a new link.`,
    );
  });
  watch(signal, () => show(String(changed().length)));
  return h(
    "div",
    { className: "borrowed" },
    words,
    row(restore, adopt, h("a", { href: ownAddress }, "Back to my work")),
  );
}
