// What every view is given, and the controls that they share.

import { Alert, button, fill, h, select } from "../dom.ts";
import { address, type Contents, pack } from "../link.ts";
import type { About } from "../protocol.ts";
import type { Work } from "../work.ts";

export interface Visit {
  work: Work;
  about: About;
  /** It is aborted when the person goes elsewhere. */
  signal: AbortSignal;
}

export function rulesForm({ work, about }: Visit, changed: () => void): HTMLElement {
  const fields = about.settings.map(({ name, label, values }) =>
    select(label, values, work.rules[name] ?? values[0] ?? "", (value) => {
      const rules = Object.entries({ ...work.rules, [name]: value }).filter(
        ([other]) => other !== name || value !== values[0],
      );
      work.change({ rules: Object.fromEntries(rules) });
      changed();
    }),
  );
  return h("fieldset", { className: "rules" }, h("legend", {}, "Rules"), ...fields);
}

/** A button that makes a link to this view, and shows it. */
export function sharing({ work }: Visit, contents: () => Contents): HTMLElement {
  const [alert, result] = [new Alert(), h("div", { role: "status" })];
  const share = alert.guard(async () => {
    fill(result);
    const link = new URL(
      address({ ...work.place, packed: await pack({ rules: work.rules, ...contents() }) }),
      location.href,
    ).href;
    const box = h("input", { readOnly: true, value: link, ariaLabel: "The link", onfocus: () => box.select() });
    fill(result, box);
    const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
    result.append(
      h(
        "p",
        { className: "faint" },
        await copy().then(
          () => "The link is copied.",
          () => "Copy the link from here.",
        ),
      ),
    );
  });
  return h("div", { className: "sharing" }, button("Copy a link", share), result, alert.element);
}

export const columns = (wide: HTMLElement[], narrow: HTMLElement[]): HTMLElement =>
  h(
    "div",
    { className: "columns" },
    h("div", { className: "stage" }, ...wide),
    h("div", { className: "side" }, ...narrow),
  );
