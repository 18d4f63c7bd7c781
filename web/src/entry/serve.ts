// The worker's end of a cell: one setup, and then a run for each order.

import { initSync, Umpire } from "../../core/gridwalk.js";
import type { Language } from "../link.ts";
import type { Order, Outcome } from "../protocol.ts";
import { Streams } from "./streams.ts";

export interface Program {
  code: string;
  language: Language;
  isFunction: boolean;
  isGame: boolean;
}

export interface Setup extends Program {
  files: Record<string, ArrayBuffer | undefined>;
}

export interface Task extends Order {
  /** Whether all that is printed must be told at once, since the entry has been seen to hang. */
  isWatched: boolean;
}

export interface SyntaxFault {
  words: string;
  /** Counted from 1. */
  line: number;
}

export interface Runtime {
  syntaxError: SyntaxFault | null;
  /** It ends the streams. An error means that the entry cannot be judged here. */
  run(streams: Streams, order: Order): Promise<void> | void;
}

export function serve(start: (setup: Setup) => Promise<Runtime> | Runtime): void {
  let runtime: Runtime | undefined;

  async function answer(message: Setup | Task, tell: (news: unknown) => void): Promise<SyntaxFault | null | Outcome> {
    if ("files" in message) {
      const core = message.files["gridwalk.wasm"];
      if (core) initSync({ module: core });
      runtime = await start(message);
      return runtime.syntaxError;
    }
    const umpire = message.secret ? new Umpire(...message.secret) : undefined;
    const streams = new Streams(message, (printed) => tell({ printed }), umpire);
    await runtime?.run(streams, message);
    umpire?.free();
    return streams.outcome();
  }

  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (!port) return;
    const tell = port.postMessage.bind(port);
    port.onmessage = ({ data }: MessageEvent<Setup | Task>) => {
      answer(data, tell).then(tell, (error: unknown) => {
        tell({ cannot: error instanceof Error ? error.message : String(error) });
      });
    };
  };
  addEventListener("message", connect, { once: true });
  // With these an entry could outlive its run, or flood the frame.
  for (const name of ["postMessage", "Worker", "close"]) Reflect.deleteProperty(globalThis, name);
}
