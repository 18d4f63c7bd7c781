// The worker for JavaScript.

import caller from "../../../src/run/function/call.js" with { type: "text" };
import type { Order } from "../protocol.ts";
import { keepBuiltins } from "./builtins.ts";
import { Node, OVER, SCOPE } from "./node.ts";
import { serve } from "./serve.ts";
import { faultOfFunction, wrapped } from "./source.ts";
import type { Streams } from "./streams.ts";
import { Unsupported } from "./unsupported.ts";

// An entry may give any global's name to a variable.
const [own, Later, text] = [globalThis, Promise, String];
const assign = Object.assign.bind(Object);
const evaluate = own.eval;
const { port1, port2 } = new MessageChannel();
/** It comes after all that promises have left to do. */
const turn = (): Promise<unknown> =>
  new Later((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

const OVERFLOW = /Maximum call stack size exceeded|too much recursion/;

/** In Chromium and Firefox a recursion through two `forEach` reaches this depth. */
const LEVELS = 800;

let node: Node | undefined;

function crash(error: unknown): void {
  if (error !== OVER) node?.crash(error);
}
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

type Module = (this: unknown, ...values: unknown[]) => void;
const compiled = (source: ReturnType<typeof wrapped>, name: string): Module =>
  evaluate(`${"text" in source ? source.text : ""}\n//# sourceURL=${name}`) as Module;

// Firefox's stack has no message, and other frames. It is given the form that Node.js has.
const nativeStack = Object.getOwnPropertyDescriptor(Error.prototype, "stack");
if (nativeStack?.get) {
  Object.defineProperty(Error.prototype, "stack", {
    ...nativeStack,
    get(this: Error) {
      const frames = text(nativeStack.get?.call(this)).trimEnd();
      return `${text(this)}\n${frames.replace(/^(.*?)@(.*)$/gm, "    at $1 ($2)")}`;
    },
  });
}

serve(({ code, isFunction }) => {
  const restoreBuiltins = keepBuiltins();
  const source = wrapped(code);
  const programs: { own?: Module; driver?: Module } = {};

  async function run(streams: Streams, { is_function }: Order): Promise<void> {
    const current = (node = new Node(streams, code, is_function ? SCOPE.length : "text" in source ? source.indent : 0));
    assign(own, current.globals);
    try {
      const program = is_function
        ? (programs.driver ??= compiled(wrapped(caller), "driver"))
        : (programs.own ??= compiled(source, "entry.js"));
      const { exports } = current.module;
      program.call(exports, current.import, exports, current.require, current.module, "entry.js", ".");
    } catch (error) {
      crash(error);
    }
    // A rejection is reported a turn late.
    for (let quiet = 0; quiet < 2 && !streams.ending; quiet = current.step() ? 0 : quiet + 1) await turn();
    current.finish();
    restoreBuiltins();
    // The entry, or the driver for functions, may have caught an error, which is then known only by its words.
    const { output, stderr } = streams.outcome();
    const lack = Unsupported.in(stderr + output);
    if (lack) throw lack;
    if (OVERFLOW.test(`${stderr}\n${output}`)) streams.ending = { stack: LEVELS };
  }
  return { syntaxError: isFunction ? faultOfFunction(code) : "text" in source ? null : source, run };
});
