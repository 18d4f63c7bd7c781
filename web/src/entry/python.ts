// The worker for Python. Each run gets new streams and a new module in one Pyodide.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import caller from "../../../src/run/function/call.py" with { type: "text" };
import driver from "./run.py" with { type: "text" };
import { serve } from "./serve.ts";
import type { Streams } from "./streams.ts";

const SIGINT = 2;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

serve(async ({ code, isFunction, files }) => {
  globalThis.fetch = (url) =>
    Promise.resolve(
      new Response(files[(url instanceof Request ? url.url : url.toString()).split("/").pop() ?? ""], {
        headers: { "content-type": "application/wasm" },
      }),
    );
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule });
  let streams: Streams | undefined;

  const writer = (write: (text: string) => void) => ({
    write: (bytes: Uint8Array): number => (write(decoder.decode(bytes, { stream: true })), bytes.length),
  });
  pyodide.setStdout(writer((text) => streams?.write(text)));
  pyodide.setStderr(writer((text) => streams?.complain(text)));
  pyodide.setStdin({ read: (bytes) => encoder.encodeInto(streams?.read(bytes.length) ?? "", bytes).written });
  // Python looks here for a signal every few steps. A run that has ended is interrupted, once in a while.
  let [looks, isInside] = [0, false];
  const signals = {
    get 0(): number {
      if (++looks % 256 !== 0) return 0;
      if (streams?.isLate) streams.end("time");
      return streams?.ending && isInside ? SIGINT : 0;
    },
    set 0(_: number) {
      // Python clears it after each look.
    },
  };

  pyodide.FS.writeFile("entry.py", code);
  pyodide.FS.writeFile("call.py", caller);
  const names = pyodide.toPy({}) as { get(name: string): unknown };
  pyodide.runPython(driver, { globals: names as never, filename: "driver" });
  const [check, run] = [
    names.get("syntax_error") as () => string,
    names.get("run") as (path: string, tell: (isInside: boolean) => void) => number,
  ];
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  return {
    syntaxError: check(),
    run(given) {
      streams = given;
      const status = run(isFunction ? "call.py" : "entry.py", (inside) => (isInside = inside));
      const missing =
        /^(?:ModuleNotFoundError: .*(?:numpy|scipy|networkx).*|RuntimeError: can't start new thread)$/m.exec(
          given.outcome().stderr,
        );
      if (missing && status !== 0) throw new Error(`only the command can judge this entry: ${missing[0]}`);
      given.end({ status });
    },
  };
});
