// One run of the judge on the screen: its progress, and a verdict that belongs to what it was given for.

import { Alert, button, capital, fill, h, markup, prose, row, sentence } from "../dom.ts";
import { judgeEntry, type Submission } from "../entry/session.ts";
import type { Verdict } from "../protocol.ts";

const HEADINGS: Record<string, string> = { "too-deep": "Right as far as a browser can tell" };

export interface Listener {
  /** What would be judged now. */
  submission: () => Submission;
  markFault: (line: number) => void;
  judgeAsFunction: () => void;
}

export class Judging {
  readonly #alert = new Alert();
  readonly #verdict = h("div", { className: "result" });
  readonly #stale = h(
    "p",
    { className: "stale", hidden: true },
    "You have changed the code. This is about the code as it was.",
  );
  readonly #bar = h("progress", { hidden: true, ariaLabel: "Progress" });
  readonly #status = h("span", { className: "status" });
  readonly #voice = h("span", { className: "unseen", role: "status" });
  readonly #button = button("Judge", () => this.toggle(), "main");
  readonly controls = [this.#button, this.#bar, this.#status, this.#voice];
  readonly element = h("div", {}, this.#stale, this.#alert.element, this.#verdict);
  #running: AbortController | undefined;
  #judged: Submission | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly signal: AbortSignal,
  ) {}

  toggle(): void {
    if (this.#running)
      this.#end(this.#verdict.hasChildNodes() ? "Stopped. This is the failure as it was found." : "Stopped.");
    else void this.#run();
  }

  /** A verdict stays, and says so, while only the code changes: a failing case is what one edits by. */
  follow(): void {
    if (!this.#judged) return;
    const [now, terms] = [this.listener.submission(), (of: Submission): string => JSON.stringify({ ...of, code: "" })];
    if (terms(now) !== terms(this.#judged)) {
      this.#end(this.#running ? "Stopped, as what is to be judged has changed." : "");
      this.#clear();
    } else {
      this.#stale.hidden = now.code === this.#judged.code || (!this.#running && !this.#hasOutcome);
      this.#verdict.classList.toggle("old", now.code !== this.#judged.code);
    }
  }

  get #hasOutcome(): boolean {
    return this.#verdict.hasChildNodes() || this.#alert.element.hasChildNodes();
  }

  #clear(): void {
    [this.#judged, this.#stale.hidden] = [undefined, true];
    this.#alert.clear();
    this.#show(undefined);
  }

  async #run(): Promise<void> {
    this.#clear();
    const submission = (this.#judged = this.listener.submission());
    const signal = AbortSignal.any([this.signal, (this.#running = new AbortController()).signal]);
    [this.#bar.hidden, this.#button.textContent] = [false, "Stop"];
    try {
      const watcher = { progress: this.#progress, verdict: this.#show, syntaxError: this.#showSyntaxError };
      await judgeEntry(submission, watcher, signal);
      if (!signal.aborted) this.#end("");
    } catch (error) {
      if (signal.aborted) return;
      this.#end(this.#verdict.hasChildNodes() ? "" : "No verdict.");
      this.#alert.show(error);
      this.#alert.element.scrollIntoView({ block: "nearest" });
    }
    this.follow();
  }

  #end(words: string): void {
    this.#running?.abort();
    [this.#running, this.#bar.hidden, this.#button.textContent] = [undefined, true, "Judge"];
    this.#status.textContent = words;
  }

  readonly #progress = (words: string, part?: number): void => {
    this.#status.textContent = words;
    if (part === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = part;
  };

  readonly #show = (given: Verdict | undefined): void => {
    if (!given) return [this.#verdict, this.#voice].forEach((part) => fill(part));
    const { verdict, headline, notes, exhibit, holds_function } = given;
    const asFunction = button("Judge it as a function", () => this.listener.judgeAsFunction(), "main");
    this.#announce(
      verdict,
      h("p", { className: "headline" }, ...prose(sentence(headline))),
      ...(holds_function ? [h("p", {}, "It prints nothing, but it holds a function."), row(asFunction)] : []),
      ...notes.map((note) => h("p", { className: "faint" }, "Note: ", ...prose(`${note}.`))),
      markup(h("div"), exhibit),
    );
  };

  readonly #showSyntaxError = (words: string, line: number): void => {
    const place = h("p", { className: "headline" }, `Line ${String(line)} is refused, so no case was run.`);
    this.#announce("compile-error", place, h("pre", { tabIndex: 0 }, words));
    if (this.listener.submission().code === this.#judged?.code) this.listener.markFault(line);
  };

  #announce(verdict: string, ...rest: HTMLElement[]): void {
    const title = HEADINGS[verdict] ?? capital(verdict.replace("-", " "));
    const tone = verdict === "accepted" ? "accepted" : verdict in HEADINGS ? "" : "failed";
    const [heading, isFirst] = [h("h2", { className: `verdict ${tone}` }, title), !this.#verdict.hasChildNodes()];
    fill(this.#verdict, heading, ...rest);
    this.#voice.textContent = title;
    this.follow();
    // On a phone it is below the editor. Whoever has gone on typing is left in peace.
    if (isFirst && this.#stale.hidden) heading.scrollIntoView({ block: "nearest" });
  }
}
