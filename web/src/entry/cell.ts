// Where an entry runs: a worker inside a sandboxed frame. The frame has no origin, and so no storage and no way to the
// page, and its policy allows no connection. So the page fetches what the worker needs, and hands it over.

import { Dropped, NOT_LOADED } from "../core.ts";
import { isRecord } from "../link.ts";
import { isOverflow, type Order, type Outcome } from "../protocol.ts";
import type { Program, Setup, SyntaxFault, Task } from "./serve.ts";
import { KEPT, type Printed } from "./streams.ts";

/** Python stops itself when its time is up. This much later, in milliseconds, any worker is ended. */
const GRACE = { javascript: 50, python: 1500 };
const MOST_LOADING = 120_000;
const MOST_FOR_RECEIPT = 10_000;
const PYTHON_FILES = ["python/pyodide.asm.wasm", "python/python_stdlib.zip", "python/pyodide-lock.json"];

const fetched = new Map<string, Promise<ArrayBuffer>>();

async function bytesOf(path: string): Promise<ArrayBuffer> {
  const load = async (): Promise<ArrayBuffer> => {
    const bytes = await fetch(path)
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (bytes) return bytes;
    fetched.delete(path);
    throw new Error(NOT_LOADED);
  };
  const bytes = fetched.get(path) ?? load();
  fetched.set(path, bytes);
  return bytes;
}

/** A frame that failed to load says that it has loaded all the same, so only its receipt shows that it is there. */
function handOver(frame: HTMLIFrameElement, script: ArrayBuffer | undefined, port: MessagePort): Promise<unknown> {
  const receipt = new MessageChannel();
  frame.contentWindow?.postMessage(script, "*", [port, receipt.port2]);
  return new Promise((resolve, reject) => {
    receipt.port1.onmessage = resolve;
    setTimeout(() => reject(new Error(NOT_LOADED)), MOST_FOR_RECEIPT);
  });
}

const isCrash = ({ ending }: Outcome): boolean =>
  typeof ending === "object" && "status" in ending && ending.status !== 0;

export class Cell {
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  readonly #stopped: Promise<never>;
  #setup: Setup | undefined;
  /** What the present run has told of its output, in case it must be ended. */
  #printed: Printed = { output: "", stderr: "" };
  #hasHung = false;
  #doubtsCrashes = true;
  #runs = 0;
  /** Whether Python must start anew, as after a stack overflow. */
  #isSpoilt = false;

  constructor(
    private readonly program: Program,
    signal: AbortSignal,
  ) {
    this.#stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Dropped())));
    this.#stopped.catch(() => undefined);
  }

  /** Starts the worker, and gives the entry's syntax error, if it has one. Nothing of the entry runs. */
  async check(): Promise<SyntaxFault | null> {
    const { language, isGame } = this.program;
    const paths = [
      `${language}/worker.js`,
      ...(language === "python" ? PYTHON_FILES : []),
      ...(isGame ? ["gridwalk.wasm"] : []),
    ];
    const [script, ...contents] = await Promise.race([Promise.all(paths.map(bytesOf)), this.#stopped]);
    const files = Object.fromEntries(paths.slice(1).map((path, nth) => [path.replace("python/", ""), contents[nth]]));

    const frame = (this.#frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "cell.html" }));
    frame.sandbox.add("allow-scripts");
    await Promise.race([
      new Promise((resolve) => {
        document.body.append(Object.assign(frame, { onload: resolve }));
      }),
      this.#stopped,
    ]);
    const { port1, port2 } = new MessageChannel();
    await Promise.race([handOver(frame, script, port2), this.#stopped]);
    this.#port = port1;
    this.#setup = { ...this.program, files };
    return this.#start();
  }

  /** A crash may come of what earlier runs left behind, so it is tried in a new runtime for as long as that helps. */
  async run(order: Order): Promise<Outcome> {
    const wasUsed = this.#port !== undefined && this.#runs > 0 && !this.#isSpoilt;
    const outcome = await this.#runOnce(order);
    if (!wasUsed || !this.#doubtsCrashes || !isCrash(outcome)) return outcome;
    if (this.program.language === "python") this.#isSpoilt = true;
    else this.close();
    const again = await this.#runOnce(order);
    this.#doubtsCrashes = !isCrash(again);
    return again;
  }

  async #runOnce(order: Order): Promise<Outcome> {
    if (!this.#port) await this.check();
    else if (this.#isSpoilt) await this.#start();
    this.#runs += 1;
    this.#printed = { output: "", stderr: "" };
    const task = { ...order, isWatched: this.#hasHung };
    const outcome = (await this.#ask(task, order.milliseconds + GRACE[this.program.language])) as Outcome | undefined;
    this.#isSpoilt = outcome !== undefined && isOverflow(outcome.ending) && this.program.language === "python";
    if (outcome) return outcome;
    this.close();
    this.#hasHung = true;
    return { ...this.#printed, ending: "time", milliseconds: order.milliseconds };
  }

  async #start(): Promise<SyntaxFault | null> {
    const reply = this.#setup && (await this.#ask(this.#setup, MOST_LOADING));
    if (reply === undefined) throw new Error(`the ${this.program.language} runtime did not start`);
    return reply as SyntaxFault | null;
  }

  close(): void {
    this.#port?.close();
    this.#frame?.remove();
    this.#port = this.#frame = undefined;
  }

  /** Nothing, if the time is up first. */
  async #ask(message: Setup | Task, milliseconds: number): Promise<unknown> {
    const { promise, resolve } = Promise.withResolvers<unknown>();
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    const hear = ({ data }: MessageEvent<unknown>): void => {
      if (!isRecord(data) || !isRecord(data.printed)) return resolve(data);
      const [before, { output, stderr }] = [this.#printed, data.printed as unknown as Printed];
      this.#printed = {
        output: (before.output + output).slice(0, KEPT),
        stderr: (before.stderr + stderr).slice(-KEPT),
      };
    };
    if (this.#port) this.#port.onmessage = hear;
    this.#port?.postMessage(message);
    const reply = await Promise.race([promise, this.#stopped]).finally(() => clearTimeout(timer));
    if (isRecord(reply) && typeof reply.cannot === "string") throw new Error(reply.cannot);
    return reply;
  }
}
