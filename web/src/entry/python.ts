// The worker for Python. Each run gets new streams and a new module in one Pyodide.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import caller from "../../../src/run/function/call.py" with { type: "text" };
import driver from "./run.py" with { type: "text" };
import { serve, type Setup, type SyntaxFault } from "./serve.ts";
import type { Streams } from "./streams.ts";
import { Unsupported } from "./unsupported.ts";

const SIGINT = 2;
/** In Chromium a recursion through two generators reaches this depth, and in Firefox twice as much. */
const LEVELS = 300;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
/** The last words of an entry that needs what this Python lacks, and what that is. */
const LACKS: [RegExp, string][] = [
  [/^ModuleNotFoundError: .*?'([\w.]+)'.*$/m, "the module `$1`, which this Python lacks. Is its name right?"],
  [/^AttributeError: module '(signal|resource)' has no attribute '(\w+)'.*$/m, "`$1.$2`. Is that name right?"],
  [/^AttributeError: module 'os' has no attribute '((fork|kill|wait|exec|sched_|pipe|getloadavg)\w*)'.*$/m, "`os.$1`"],
  [/^RuntimeError: (can't start new thread|setting stack size not supported)$/m, "threads"],
  [/^OSError: \[Errno \d+\] (emscripten.*|Function not implemented|Not supported).*$/m, "a call to the system"],
];

/** A new Python starts from this in a tenth of the time. */
let snapshot: Uint8Array | undefined;

async function load(files: Setup["files"]): Promise<PyodideAPI> {
  globalThis.fetch = (url) =>
    Promise.resolve(
      new Response(files[(url instanceof Request ? url.url : url.toString()).split("/").pop() ?? ""], {
        headers: { "content-type": "application/wasm" },
      }),
    );
  const start = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true };
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, ...start });
  snapshot ??= pyodide.makeMemorySnapshot();
  return pyodide;
}

function refuseWhatIsLacking(lastWords: string): void {
  for (const [pattern, what] of LACKS) {
    const line = pattern.exec(lastWords)?.[0];
    if (line) throw new Unsupported(line.replace(pattern, what));
  }
}

serve(async ({ code, files }) => {
  const pyodide = await load(files);
  let streams: Streams | undefined;

  const writer = (write: (text: string) => void) => ({
    write: (bytes: Uint8Array): number => (write(decoder.decode(bytes, { stream: true })), bytes.length),
  });
  // When Pyodide dies it prints the calls that were under way, and to standard output.
  let isDying = false;
  pyodide.setStdout(
    writer((text) => {
      isDying ||= text.startsWith("Stack (most recent call first)");
      if (isDying) streams?.complain(text);
      else streams?.write(text);
    }),
  );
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
  const check = names.get("syntax_error") as () => string;
  const heldBackAt = names.get("held_back_at") as () => number;
  const run = names.get("run") as (
    path: string,
    input: string | undefined,
    calls: number,
    tell: (isInside: boolean) => void,
  ) => number;
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  return {
    syntaxError: JSON.parse(check()) as SyntaxFault | null,
    run(given, { is_function, input, secret, calls }) {
      streams = given;
      try {
        const path = is_function ? "call.py" : "entry.py";
        given.end({ status: run(path, secret ? undefined : input, calls ?? 0, (inside) => (isInside = inside)) });
      } catch (error) {
        // A recursion through generators or C uses the browser's own stack, whose end Python cannot see coming.
        if (!/call stack size|too much recursion/.test(String(error))) throw error;
        [given.ending, isDying] = [{ stack: LEVELS }, true];
      }
      const held = isDying || !/^RecursionError/m.test(given.lastWords) ? 0 : heldBackAt();
      if (held > 0) given.ending = { stack: held };
      refuseWhatIsLacking(given.lastWords);
    },
  };
});
