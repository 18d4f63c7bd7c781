// Calls the function in a file on the map from standard input, and prints its answer.
// Arguments: FILE [text|lines|grid|flat dims|alone]. With FILE alone it prints node's path and only loads it.
// All is inside a function, so that no name collides with the entry's globals.
(() => {
  const NO_FUNCTION = 86;
  const { readFileSync, writeSync } = require("node:fs");
  const { Script, runInThisContext } = require("node:vm");
  const { format } = require("node:util");
  const [path, form, dims] = process.argv.slice(1);
  let printed = "";

  /** @param {string} text */
  function emit(text) {
    let bytes = Buffer.from(text);
    while (bytes.length > 0) {
      bytes = bytes.subarray(writeSync(1, bytes));
    }
  }

  /**
   * Holds what the function prints, until it is so much that the judge's output limit should see it.
   * @param {unknown} text
   */
  function capture(text) {
    printed += String(text);
    if (printed.length > 1 << 24) {
      emit(printed);
      printed = "";
    }
    return true;
  }

  /** A function without a name is valid only as an expression. */
  function compile() {
    const source = readFileSync(path, "utf8");
    try {
      return new Script(source, { filename: path });
    } catch (error) {
      try {
        return new Script(`(${source.replace(/;\s*$/, "")}\n)`, { filename: path });
      } catch {
        throw error;
      }
    }
  }

  /** The file's last expression if that is a function, or else its `f`. */
  function load() {
    const last = compile().runInThisContext();
    const found = typeof last === "function" ? last : runInThisContext("typeof f == 'function' && f");
    return found || process.exit(NO_FUNCTION);
  }

  /**
   * An answer as a program would print it, or null if the value is no answer.
   * @param {unknown} value
   * @param {number} width
   * @returns {string | null}
   */
  function asText(value, width) {
    if (["string", "number", "bigint"].includes(typeof value) || Buffer.isBuffer(value)) {
      return String(value);
    }
    // Splitting the input at its line ends leaves an empty last row, which is only trailing white space.
    if (!Array.isArray(value) || (width > 0 && value.length === 0)) {
      return typeof value === "boolean" ? String(Number(value)) : null;
    }
    const items = value.map((item) => asText(item, 0));
    if (items.includes(null)) {
      return null;
    }
    if (width === 0 || items.includes("\n")) {
      return items.join("");
    }
    const isFlat = items.every((item) => item?.length === 1);
    return isFlat ? items.join("").replace(new RegExp(`.{${width}}`, "g"), "$&\n") : items.join("\n");
  }

  /** @param {string} text */
  function shaped(text) {
    const rows = text.split("\n").slice(0, -1);
    return { text, lines: rows, grid: rows.map((row) => [...row]), flat: [...rows.join("")] }[form];
  }

  /**
   * A curried function takes its arguments a few at a time. It gets no more than it names, which would spoil its defaults.
   * @param {unknown} callee
   * @param {unknown[]} pending
   */
  function call(callee, pending) {
    while (typeof callee === "function" && pending.length > 0) {
      callee = callee(...pending.splice(0, callee.length || pending.length));
    }
    return callee;
  }

  // Only the entry's own frames, so that the end of standard error, which the judge shows, has the message.
  process.on("uncaughtException", (error) => {
    const lines = String(error?.stack ?? error).split("\n");
    const isFrame = (/** @type {string} */ line) => line.startsWith("    at ");
    const frames = lines.filter((line) => isFrame(line) && line.includes(`${path}:`));
    console.error([...lines.filter((line) => !isFrame(line)), ...frames.slice(0, 4)].join("\n"));
    process.exit(1);
  });

  const text = readFileSync(0, "utf8");
  if (!form) {
    emit(`${process.execPath}\n`);
  }
  const print = (/** @type {unknown[]} */ ...values) => void capture(`${format(...values)}\n`);
  Object.defineProperty(process, "stdout", { value: { write: capture } });
  Object.assign(globalThis, { print });
  console.log = print;
  const entry = load();
  if (!form) {
    return;
  }

  const [width, argument] = [text.indexOf("\n"), shaped(text)];
  let answer = null;
  printed = "";
  try {
    const returned = call(entry, dims === "dims" ? [argument, width, text.split("\n").length - 1] : [argument]);
    const isFlatText = form === "flat" && typeof returned === "string" && returned.length === argument?.length;
    answer = typeof returned === "boolean" && printed ? null : asText(isFlatText ? [...returned] : returned, width);
    if (answer === null && returned !== undefined) {
      console.error(`the function returned no number, text or list of texts, but ${format(returned).slice(0, 100)}`);
    }
  } finally {
    if (answer === null && !printed && String(argument) !== String(shaped(text))) {
      answer = asText(argument, width);
    }
    emit(answer || printed);
  }
})();
