// The standard input, output and error of one run, and how it ends.

import type { Umpire } from "../../core/gridwalk.js";
import type { Ending, Outcome } from "../protocol.ts";
import type { Task } from "./serve.ts";

/** The characters that are kept of standard error, and of an output that is too long. */
export const KEPT = 1 << 16;
/** So many writes are told at once, and the later ones together, every so many milliseconds. */
const TOLD = { usually: 50, watched: 20_000, then: 20 };
// An entry may give any global's name to a variable.
const now = performance.now.bind(performance);

export interface Printed {
  output: string;
  stderr: string;
}

export class Streams {
  /** What can be read at once. */
  pending: string;
  /** Whether nothing comes after that. */
  isLast: boolean;
  ending: Ending | undefined;
  #output = "";
  /** What the umpire has not heard of the output. */
  #partial = "";
  #stderr = "";
  readonly #began = now();
  #untold: Printed = { output: "", stderr: "" };
  #writes = 0;
  #toldAt = 0;

  /** `tell` hears what is printed as it comes, since a worker that hangs is ended without a last word. */
  constructor(
    private readonly order: Task,
    private readonly tell: (printed: Printed) => void,
    private readonly umpire?: Umpire,
  ) {
    [this.pending, this.isLast] = [order.input, !umpire];
  }

  get isLate(): boolean {
    return now() - this.#began > this.order.milliseconds;
  }

  /** The first ending stands. */
  end(ending: Ending): void {
    this.ending ??= this.isLate ? "time" : ending;
  }

  /** Up to `most` characters. Nothing if they will never come, which ends the run; empty at the input's end. */
  read(most = Infinity): string | undefined {
    if (this.pending === "" && !this.isLast) this.end("waiting");
    if (this.ending) return undefined;
    const piece = this.pending.slice(0, most);
    this.pending = this.pending.slice(piece.length);
    return piece;
  }

  write(text: string): void {
    if (this.ending) return;
    if (this.#output.length < KEPT) this.#pass("output", text);
    this.#output += text;
    if (this.#output.length > this.order.most_output) this.end("output");
    if (!this.umpire) return;
    const lines = text.split("\n");
    for (const line of lines.slice(0, -1)) {
      const reply = this.umpire.reply(this.#partial + line);
      [this.#partial, this.isLast] = ["", this.umpire.is_over()];
      if (reply === undefined) {
        this.end("stopped");
        return;
      }
      this.pending += `${reply}\n`;
    }
    this.#partial += lines.at(-1) ?? "";
  }

  complain(text: string): void {
    if (this.ending) return;
    this.#pass("stderr", text);
    this.#stderr += text;
    if (this.#stderr.length > 2 * KEPT) this.#stderr = this.#stderr.slice(-KEPT);
  }

  #pass(stream: keyof Printed, text: string): void {
    this.#untold[stream] += text;
    const isEarly = ++this.#writes <= (this.order.isWatched ? TOLD.watched : TOLD.usually);
    if (!isEarly && now() - this.#toldAt < TOLD.then) return;
    this.tell({ output: this.#untold.output.slice(0, KEPT), stderr: this.#untold.stderr.slice(-KEPT) });
    [this.#untold, this.#toldAt] = [{ output: "", stderr: "" }, now()];
  }

  /** What went to standard error, if the entry then ended by itself with an error or with no answer. */
  get lastWords(): string {
    const status = typeof this.ending === "object" && "status" in this.ending ? this.ending.status : undefined;
    return status !== undefined && (status !== 0 || this.#output === "") ? this.#stderr : "";
  }

  outcome(): Outcome {
    const output = this.ending === "output" ? this.#output.slice(0, KEPT) : this.#output;
    return { ending: this.ending ?? { status: 0 }, output, stderr: this.#stderr, milliseconds: now() - this.#began };
  }
}
