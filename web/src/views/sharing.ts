// A button that makes a link. The link is shown for as long as it holds what is on the screen.

import { Alert, button, fill, h, onNews } from "../dom.ts";
import { address, type Contents, pack } from "../link.ts";
import type { Visit } from "./visit.ts";

export class Sharing {
  readonly #alert = new Alert();
  readonly #result = h("div", { role: "status" });
  readonly #clearOnNews = onNews(() => {
    fill(this.#result);
    this.#alert.clear();
  });
  readonly element: HTMLElement;

  /** `contents` may refuse with an error. */
  constructor(
    { place }: Visit,
    private readonly contents: () => Contents,
  ) {
    const share = this.#alert.guard(async () => {
      this.follow();
      const state = this.#state;
      const link = new URL(address({ ...place, packed: await pack(contents()) }), location.href).href;
      const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
      const words = await copy().then(
        () => "The link is copied.",
        () => "Copy the link from here.",
      );
      if (state !== this.#state) return;
      const box = h("input", { readOnly: true, value: link, ariaLabel: "The link", onfocus: () => box.select() });
      fill(this.#result, box, h("p", { className: "faint" }, words));
    });
    this.element = h("div", { className: "sharing" }, button("Copy a link", share), this.#result, this.#alert.element);
  }

  get #state(): string {
    try {
      return JSON.stringify(this.contents());
    } catch {
      return "";
    }
  }

  /** To be called when the contents may have changed. */
  follow(): void {
    this.#clearOnNews(this.#state);
  }
}
