// The page's end of the core's thread.

import type { Questions, Refusal, Reply, Topic } from "./protocol.ts";

export const NOT_LOADED = "A part of the playground could not be loaded. Check the connection, and try again.";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** The answer is no longer wanted. */
export class Dropped extends Error {}

export class Core {
  #worker: Worker | undefined;
  #waiting: PromiseWithResolvers<string>[] = [];

  async ask<K extends keyof Questions>(topic: Topic, kind: K, details: Questions[K][0]): Promise<Questions[K][1]> {
    const waiting = Promise.withResolvers<string>();
    this.#waiting.push(waiting);
    this.#thread().postMessage([{ puzzle: topic.puzzle, rules: topic.rules }, kind, details]);
    const reply = JSON.parse(await waiting.promise) as Reply<Questions[K][1]>;
    if ("refusal" in reply) throw new Refused(reply.refusal);
    return reply.answer;
  }

  /** Ends whatever it is working on. */
  drop(reason: Error = new Dropped()): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
  }

  #thread(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker("core-worker.js");
      this.#worker.onmessage = ({ data }: MessageEvent<string | { broken: string }>) => {
        if (typeof data === "string") this.#waiting.shift()?.resolve(data);
        else this.drop(new Error(data.broken ? `Something went wrong inside gridwalk: ${data.broken}` : NOT_LOADED));
      };
      this.#worker.onerror = () => this.drop(new Error(NOT_LOADED));
    }
    return this.#worker;
  }
}

/** For what takes moments, and for what may take seconds. */
export const [quick, slow] = [new Core(), new Core()];

export const freshSeed = (): number => Math.floor(Math.random() * 1e9);
