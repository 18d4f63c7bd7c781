// Node.js's standard input, and its `readline`.

import { Buffer } from "buffer";
import EventEmitter from "events";
import type { Streams } from "./streams.ts";

/** Gives the values of one event until another comes, for `for await`. */
function iterated(source: EventEmitter, event: string, last: string): AsyncGenerator {
  const values: unknown[] = [];
  let [isOver, wake] = [false, (): void => undefined];
  source
    .on(event, (value) => {
      values.push(value);
      wake();
    })
    .on(last, () => {
      isOver = true;
      wake();
    });
  return (async function* () {
    while (values.length > 0 || !isOver) {
      if (values.length > 0) yield values.shift();
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  #isText = false;
  #isPaused = false;
  #hasEnded = false;

  /** `over` is thrown when a read would wait for ever. */
  constructor(
    private readonly streams: Streams,
    private readonly over: Error,
  ) {
    super();
  }

  /** Whether the program would still be waiting for it. */
  get isAwaited(): boolean {
    return (
      !this.#isPaused &&
      !this.#hasEnded &&
      this.listenerCount("data") + this.listenerCount("readable") + this.listenerCount("end") > 0
    );
  }

  setEncoding = (): this => ((this.#isText = true), this);
  pause = (): this => ((this.#isPaused = true), this);
  resume = (): this => ((this.#isPaused = false), this);
  destroy = this.pause;
  unref = this.pause;
  read = (): Buffer | string | null => (this.streams.pending ? this.#piece() : null);

  [Symbol.asyncIterator] = (): AsyncGenerator => iterated(this, "data", "end");

  readNow(most?: number): string {
    const piece = this.streams.read(most);
    if (piece === undefined) throw this.over;
    return piece;
  }

  readAll(): string {
    return this.readNow() + this.readNow();
  }

  /** Hands on what has come, and says whether anything had. */
  step(): boolean {
    if (!this.isAwaited || this.streams.ending) return false;
    if (this.streams.pending) return this.emit("readable") || (this.emit("data", this.#piece()), true);
    if (!this.streams.isLast) return false;
    this.#hasEnded = true;
    this.emit("end");
    this.emit("close");
    return true;
  }

  lines(print: (prompt: string) => unknown): EventEmitter {
    const lines = new EventEmitter();
    let [partial, isClosed, asked]: [string, boolean, ((line: string) => void)?] = ["", false];
    const give = (line: string): void => {
      const answer = asked ?? ((): unknown => lines.emit("line", line));
      asked = undefined;
      answer(line);
    };
    const take = (piece: Buffer | string): void => {
      const pieces = (partial + piece.toString()).split("\n");
      partial = pieces.pop() ?? "";
      pieces.forEach(give);
    };
    const close = (): void => {
      if (isClosed) return;
      isClosed = true;
      this.pause().off("data", take);
      lines.emit("close");
    };
    this.resume()
      .on("data", take)
      .on("end", () => {
        if (partial) give(partial);
        close();
      });
    const question = (prompt: string, then?: (line: string) => void): Promise<string> => (
      print(prompt),
      new Promise((resolve) => (asked = then ?? resolve))
    );
    return Object.assign(lines, {
      close,
      question,
      pause: this.pause,
      resume: this.resume,
      [Symbol.asyncIterator]: () => iterated(lines, "line", "close"),
    });
  }

  #piece(): Buffer | string {
    return this.#isText ? this.readNow() : Buffer.from(this.readNow());
  }
}
