// As much of Node.js as entries use, for one run.

import { Buffer } from "buffer";
import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import { newConsole } from "./console.ts";
import { Stdin } from "./stdin.ts";
import type { Streams } from "./streams.ts";
import { only, Unsupported } from "./unsupported.ts";

/** Thrown to unwind an entry whose run has ended. */
export const OVER = new Error("the run has ended");

/** It goes before the code of a function. */
export const SCOPE = "gridwalkScope(function () { return eval(arguments[0]) });";

const { BigInt: big, Boolean: isSome, String: text, eval: evaluate } = globalThis;
const { floor, round } = Math;
const now = performance.now.bind(performance);

/** Seconds and nanoseconds, since an earlier result if one is given. */
function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const passed = round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [floor(passed / 1e9), passed % 1e9];
}
hrtime.bigint = (): bigint => big(round(now() * 1e6));

function assert(holds: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

type Act = (...values: unknown[]) => void;

export class Node {
  readonly module = { exports: {} };
  readonly globals: Record<string, unknown>;
  readonly require = Object.assign((name: string) => this.#load(name), { main: this.module });
  readonly import = Object.assign((name: string) => Promise.resolve(this.#load(name)), {
    now: this.require,
    meta: { url: "file:///entry.js", main: true },
  });
  readonly #stdin: Stdin;
  readonly #process: EventEmitter & { exitCode: number };
  readonly #modules: Record<string, object | undefined>;
  #timers: { at: number; act: () => void; every: number | undefined; isAwaited: boolean }[] = [];

  /** `indent` is how far a wrapper has moved the first line of the code. */
  constructor(
    private readonly streams: Streams,
    code: string,
    private readonly indent: number,
  ) {
    const write = (descriptor: number, data: unknown): number => {
      const written = data instanceof Uint8Array ? Buffer.from(data).toString() : text(data);
      if (descriptor === 2) streams.complain(this.#placed(written));
      else streams.write(written);
      if (streams.ending) throw OVER;
      return written.length;
    };
    const stream = (fd: number): object => {
      const put = (data?: unknown, ...rest: unknown[]): boolean => {
        if (data !== undefined && typeof data !== "function") write(fd, data);
        const then = [data, ...rest].find((value) => typeof value === "function");
        if (then) this.#later(then as () => void, 0);
        return true;
      };
      const methods = { fd, write: put, end: put, cork: () => undefined, uncork: () => undefined };
      return only("process.stdout", Object.assign(new EventEmitter(), methods));
    };
    const exit = (status = this.#process.exitCode): never => {
      streams.end({ status: status & 255 });
      throw OVER;
    };
    this.#stdin = new Stdin(streams, OVER);
    const nextTick = (act: Act, ...values: unknown[]): void => queueMicrotask(() => act(...values));
    const process = {
      stdin: only("process.stdin", this.#stdin),
      stdout: stream(1),
      stderr: stream(2),
      exit,
      exitCode: 0,
      nextTick,
      argv: ["node", "entry.js"],
      env: { GRIDWALK_ENTRY: "entry.js" },
      platform: "linux",
      hrtime,
      uptime: () => now() / 1000,
      cwd: () => ".",
    };
    this.#process = Object.assign(new EventEmitter(), process);

    const readFileSync = (path: unknown, encoding?: unknown): Buffer | string => {
      if (path !== 0 && path !== "/dev/stdin" && path !== "entry.js")
        throw new Unsupported(`the file \`${text(path)}\``);
      const whole = path === "entry.js" ? code : this.#stdin.readAll();
      return encoding ? whole : Buffer.from(whole);
    };
    const existsSync = (path: unknown): boolean => path === "/dev/stdin";
    const readSync = (_: number, into: Uint8Array, at = 0, most = into.length - at): number =>
      Buffer.from(this.#stdin.readNow(most)).copy(into, at);
    const writeFile = (path: unknown, data: unknown): number =>
      write(path === 2 || path === "/dev/stderr" ? 2 : 1, data);
    const readline = only("readline", {
      createInterface: (options: { output?: unknown }) =>
        this.#stdin.lines((prompt) => isSome(options.output) && write(1, prompt)),
    });
    this.#modules = {
      process: only("process", this.#process),
      perf_hooks: only("perf_hooks", { performance }),
      assert: only("assert", Object.assign(assert, { ok: assert })),
      fs: only("fs", { existsSync, readFileSync, readSync, writeSync: writeFile, writeFileSync: writeFile }),
      readline,
      "readline/promises": readline,
      events: EventEmitter,
      buffer: { Buffer },
      util: only("util", { format, inspect }),
      url: only("url", { fileURLToPath: () => "entry.js" }),
      os: only("os", { EOL: "\n" }),
      // For the driver of functions.
      path: only("path", { dirname: () => "." }),
      module: only("module", { createRequire: () => this.require }),
      vm: only("vm", { runInThisContext: scriptRunner() }),
    };
    const clear = (timer: unknown): void => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
    this.globals = {
      process: this.#modules.process,
      Buffer,
      global: globalThis,
      console: newConsole(write),
      setTimeout: (act: Act, delay = 0, ...values: unknown[]) => this.#later(() => act(...values), delay),
      setInterval: (act: Act, delay = 0, ...values: unknown[]) => this.#later(() => act(...values), delay, delay),
      setImmediate: (act: Act, ...values: unknown[]) => this.#later(() => act(...values), 0),
      ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
    };
  }

  /** Does the next thing that is due, and says whether anything was or still is to do. */
  step(): boolean {
    try {
      if (this.streams.isLate) this.streams.end("time");
      const due = this.#timers.find((timer) => timer.at <= now());
      if (this.#stdin.step()) return true;
      if (!due) return this.#timers.some((timer) => timer.isAwaited);
      if (due.every === undefined) this.#timers = this.#timers.filter((timer) => timer !== due);
      due.at = now() + (due.every ?? 0);
      due.act();
    } catch (error) {
      reportError(error);
    }
    return true;
  }

  finish(): void {
    if (this.#stdin.isAwaited) this.streams.end("waiting");
    try {
      if (!this.streams.ending) this.#process.emit("exit", this.#process.exitCode);
    } catch (error) {
      reportError(error);
    }
    this.streams.end({ status: this.#process.exitCode & 255 });
  }

  crash(error: unknown): void {
    const lines = (error instanceof Error ? (error.stack ?? "") : "")
      .split("\n")
      .filter((line) => line.includes("entry.js:"));
    this.streams.complain(
      this.#placed(
        `${[error instanceof Error ? text(error) : `Uncaught ${inspect(error)}`, ...lines.slice(0, 4)].join("\n")}\n`,
      ),
    );
    this.streams.end({ status: 1 });
  }

  #placed(words: string): string {
    return words.replace(/(?<=entry\.js:1:)\d+/g, (column) => text(+column - this.indent));
  }

  #later(act: () => void, delay: number, every?: number): object {
    const awaiting = (isAwaited: boolean) => (): object => Object.assign(timer, { isAwaited });
    const timer = { at: now() + delay, act, every, isAwaited: true, ref: awaiting(true), unref: awaiting(false) };
    this.#timers.push(timer);
    return timer;
  }

  #load(name: string): object {
    const found = this.#modules[name.replace(/^node:/, "")];
    if (!found) throw new Unsupported(`the module \`${name}\`. Is its name right?`);
    return found;
  }
}

/** What the first script declares is seen by the later ones, as in one context of Node.js, but is gone with the run. */
function scriptRunner(): (script: string) => unknown {
  let within: ((script: string) => unknown) | undefined;
  return (script) => {
    if (within) return within(script);
    Object.assign(globalThis, { gridwalkScope: (scope: typeof within) => void (within = scope) });
    return evaluate(`${SCOPE}${script}\n//# sourceURL=entry.js`) as unknown;
  };
}
