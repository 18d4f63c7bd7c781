// Making elements. A string is always text; only the core's own markup goes through `markup`.

import { Dropped, Refused } from "./core.ts";

type Child = Node | string | false | undefined;
type Properties<K extends keyof HTMLElementTagNameMap> = Partial<Omit<HTMLElementTagNameMap[K], "style">>;

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Properties<K> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Like `fill`, but a child that has not changed stays, and so does a selection in it. */
export function refill(element: Element, ...children: Element[]): void {
  const standing = Array.from(element.children);
  for (const extra of standing.slice(children.length)) extra.remove();
  for (const [nth, child] of children.entries()) {
    const old = standing[nth];
    if (!old) element.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
}

export function markup(element: HTMLElement, fromCore: string): HTMLElement {
  element.innerHTML = fromCore;
  // What scrolls must be within reach of the keyboard.
  for (const block of element.querySelectorAll("pre")) block.tabIndex = 0;
  return element;
}

export const row = (...children: Child[]): HTMLElement => h("div", { className: "row" }, ...children);

export function button(label: string, act: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick: act }, label);
}

export const field = (label: string, control: HTMLElement): HTMLElement =>
  h("label", { className: "field" }, h("span", {}, label), control);

export function menu(
  choices: (string | [value: string, name: string])[],
  choose: (value: string) => void,
): HTMLSelectElement {
  const options = choices.map((choice) =>
    typeof choice === "string" ? new Option(choice, choice) : new Option(choice[1], choice[0]),
  );
  const made = h("select", { onchange: () => choose(made.value) }, ...options);
  return made;
}

/** A button that is disabled outright would lose the focus. */
export function enable(control: HTMLElement, isEnabled: boolean): void {
  control.ariaDisabled = String(!isEnabled);
}

export const fold = (title: Child, ...children: Child[]): HTMLDetailsElement =>
  h("details", {}, h("summary", {}, title), ...children);

/** Gives a function that calls `follow` whenever it is given another text than the last. */
export function onNews(follow: () => void): (state: string) => void {
  let last: string | undefined;
  return (state) => {
    if (state === last) return;
    last = state;
    follow();
  };
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const when = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A sentence of the core's, whose backquotes mark code. */
export function prose(text: string): Child[] {
  const parts = text.split("`");
  return parts.length % 2 === 0 ? [text] : parts.map((part, nth) => (nth % 2 ? h("code", {}, part) : part));
}

export const sentence = (text: string): string => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** Where an error is shown. It is empty while there is none. */
export class Alert {
  readonly element = h("div", { className: "alert", role: "alert" });

  clear(): void {
    fill(this.element);
  }

  readonly show = (error: unknown): void => {
    if (error instanceof Dropped) return;
    const help = error instanceof Refused ? error.refusal.help : undefined;
    const lines = [error instanceof Error ? error.message : String(error), ...(help ? [help] : [])];
    fill(this.element, ...lines.map((line) => h("p", {}, ...prose(sentence(line)))));
  };

  /** Makes an event's handler of work that may fail. */
  guard<A extends unknown[]>(work: (...values: A) => Promise<unknown>): (...values: A) => void {
    return (...values) => {
      this.clear();
      work(...values).catch(this.show);
    };
  }
}
