// The menus for other rules, folded away. The fold's title says which rules are changed.

import { button, enable, field, fold, h, menu, row } from "../dom.ts";
import type { Rules, Setting } from "../protocol.ts";
import { watch } from "../work/store.ts";
import type { Visit } from "./visit.ts";

/** Such as `Sight 2, Walls hide yes`, or nothing for the standard rules. */
export function changesInWords(settings: Setting[], rules: Rules): string {
  const changed = settings.filter(({ name, values }) => (rules[name] ?? values[0]) !== values[0]);
  return changed.map(({ name, label }) => `${label} ${rules[name] ?? ""}`).join(", ");
}

export class RulesForm {
  readonly #title = h("span");
  readonly #menus: HTMLSelectElement[];
  readonly #standard: HTMLButtonElement;
  readonly element: HTMLDetailsElement;
  #rules: Rules = {};

  /** It only tells what is chosen, and shows what it is then told to. */
  constructor(
    private readonly settings: Setting[],
    choose: (rules: Rules) => void,
    ...more: HTMLElement[]
  ) {
    const withValue = ({ name, values }: Setting, value: string): Rules => {
      const others = Object.entries(this.#rules).filter(([other]) => other !== name);
      return Object.fromEntries(value === values[0] ? others : [...others, [name, value]]);
    };
    this.#menus = settings.map((setting) => menu(setting.values, (value) => choose(withValue(setting, value))));
    this.#standard = button("Standard rules", () => {
      if (changesInWords(settings, this.#rules)) choose({});
    });
    const fields = this.#menus.map((own, nth) => field(settings[nth]?.label ?? "", own));
    this.element = fold(this.#title, h("div", { className: "rules" }, ...fields), row(this.#standard, ...more));
    this.show({});
  }

  /** With the settings `ofGames`, the values that would leave no game to deal cannot be chosen. */
  show(rules: Rules, ofGames?: Setting[]): void {
    this.#rules = rules;
    const changes = changesInWords(this.settings, rules);
    this.#title.textContent = changes ? `Other rules: ${changes}` : "Other rules";
    this.#title.className = changes ? "changed" : "";
    enable(this.#standard, changes !== "");
    this.settings.forEach(({ name, values }, nth) => {
      for (const option of this.#menus[nth]?.options ?? []) {
        option.selected = option.value === (rules[name] ?? values[0]);
        option.disabled = !option.selected && (ofGames?.[nth]?.without_games.includes(option.value) ?? false);
      }
    });
  }
}

/** The form for the rules that Rules, Explore and Judge share. */
export function sharedRules({ work, about, signal }: Visit): HTMLElement {
  const undo = button("The rules before", () => work.rulesHistory.undo());
  const form = new RulesForm(about.settings, (rules) => (work.rules = rules), undo);
  watch(signal, () => {
    form.show(work.rules);
    enable(undo, work.rulesHistory.canUndo);
  });
  return form.element;
}
