// The worker for JavaScript. After each run the globals are put back as they were.

import caller from "../../../src/run/function/call.js" with { type: "text" };
import { Node, OVER, Unsupported } from "./node.ts";
import { serve } from "./serve.ts";
import type { Streams } from "./streams.ts";

// An entry may give any global's name to a variable.
const [own, { ownKeys, deleteProperty, get, set }, Later] = [globalThis, Reflect, Promise];
const assign = Object.assign.bind(Object);
const evaluate = own.eval;
const { port1, port2 } = new MessageChannel();
/** It comes after all that promises have left to do. */
const turn = (): Promise<unknown> =>
  new Later((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

let [node, unsupported]: [Node | undefined, Unsupported | undefined] = [undefined, undefined];

function crash(error: unknown): void {
  if (error instanceof Unsupported) unsupported = error;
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
const compiled = (code: string, name: string): Module =>
  evaluate(
    `(function (exports, require, module, __filename, __dirname) {${code.replace(/^#!/, "//")}\n})\n//# sourceURL=${name}`,
  ) as Module;

function syntaxError(code: string, isFunction: boolean): string {
  try {
    // Unlike `eval`, this runs nothing, whatever the text. A function's own errors show when it is loaded.
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    if (!isFunction) new Function(code.replace(/^#!/, "//"));
    return "";
  } catch (error) {
    return String(error);
  }
}

serve(({ code, isFunction }) => {
  const globals = new Map(ownKeys(own).map((name) => [name, Object.getOwnPropertyDescriptor(own, name)]));
  const values = [...globals]
    .filter(([, found]) => found?.writable)
    .map(([name, found]): [string | symbol, unknown] => [name, found?.value]);
  let program: Module | undefined;

  async function run(streams: Streams): Promise<void> {
    const current = (node = new Node(streams, code));
    assign(own, current.globals);
    try {
      program ??= isFunction ? compiled(caller, "driver") : compiled(code, "entry.js");
      program.call(current.module.exports, current.module.exports, current.require, current.module, "entry.js", ".");
    } catch (error) {
      crash(error);
    }
    // A rejection is reported a turn late.
    for (let quiet = 0; quiet < 2 && !streams.ending; quiet = current.step() ? 0 : quiet + 1) await turn();
    current.finish();
    for (const name of ownKeys(own)) if (!globals.has(name)) deleteProperty(own, name);
    for (const [name, value] of values) if (get(own, name) !== value) set(own, name, value);
    if (unsupported) throw unsupported;
  }
  return { syntaxError: syntaxError(code, isFunction), run };
});
