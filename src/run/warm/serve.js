// Runs a JavaScript file once for each case, in a new context. Arguments: FILE GO DONE; see README.md.
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const vm = require("node:vm");
const { Console } = require("node:console");
const { Writable } = require("node:stream");

/** What an entry may use of Node.js. Nothing in these outlives a case, or writes behind its back. */
const MODULES = "assert buffer events fs os path perf_hooks readline readline/promises stream string_decoder util".split(" ");
const OF_PROCESS = "arch cpuUsage cwd hrtime memoryUsage nextTick pid platform uptime version versions".split(" ");
const GLOBALS = "Buffer TextDecoder TextEncoder URL atob btoa performance queueMicrotask structuredClone".split(" ");
/** Thrown to unwind an entry that has exited. */
const EXIT = Symbol("exit");

const [file, goPath, donePath] = process.argv.slice(2);
const [go, done] = [fs.openSync(goPath, "r"), fs.openSync(donePath, "w")];
const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, { filename: file });

/**
 * @param {string} what
 * @returns {never}
 */
function needFresh(what) {
  fs.writeSync(done, `${what}\n`);
  process.exit();
}

/**
 * @param {object} from
 * @param {string[]} names
 */
const picked = (from, names) => Object.fromEntries(names.map((name) => [name, Reflect.get(from, name)]));

/**
 * The part of a module that the driver for functions needs.
 * @param {object} part
 */
const only = (part) => new Proxy(part, { get: (own, name) => Reflect.get(own, name) ?? needFresh(`uses ${String(name)}`) });

class Case {
  isOver = false;
  /** @type {(() => void)[]} */
  cleanUps = [];
  /** @type {import("node:stream").Readable | undefined} */
  stdin;
  stdout = this.output(1);
  stderr = this.output(2);
  process = {
    ...picked(process, OF_PROCESS),
    argv: [process.execPath, file],
    env: { ...process.env },
    stdout: this.stdout,
    stderr: this.stderr,
    /** @type {unknown} */
    exitCode: undefined,
    exit: (/** @type {unknown} */ status) => {
      this.end(status ?? this.process.exitCode);
      throw EXIT;
    },
  };
  status = 0;

  run() {
    const process = new Proxy(this.process, {
      get: (own, name) => {
        if (name === "stdin") return (this.stdin ??= this.input());
        return name in own ? Reflect.get(own, name) : needFresh(`uses process.${String(name)}`);
      },
    });
    const module = { exports: {} };
    // An ordinary global object is much faster than one that stands in for ours, but needs a recent Node.js.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const require = Object.assign((/** @type {string} */ name) => this.require(name, standIns), { main: module });
    /** @type {(code: string, options?: vm.RunningCodeOptions) => unknown} */
    const runInThisContext = (code, options) => vm.runInContext(code, context, options);
    /** @type {Record<string, object>} */
    const standIns = { process, module: only({ createRequire: () => require }), vm: only({ runInThisContext }) };
    Object.assign(context, picked(globalThis, GLOBALS), this.timers(), {
      console: new Console(this.stdout, this.stderr),
      global: vm.runInContext("globalThis", context),
      process,
    });
    script.runInContext(context).call(module.exports, module.exports, require, module, file, path.dirname(file));
  }

  /**
   * From here on the entry is heard no more, though it may catch what unwinds it.
   * @param {unknown} status
   */
  end(status) {
    if (!this.isOver) {
      [this.isOver, this.status] = [true, status === undefined || status === 0 ? 0 : 1];
      this.cleanUps.forEach((cleanUp) => cleanUp());
    }
  }

  /**
   * @param {string} name
   * @param {Record<string, object>} standIns
   */
  require(name, standIns) {
    const bare = name.replace(/^node:/, "");
    if (Object.keys(standIns).includes(bare)) return standIns[bare];
    if (!MODULES.includes(bare)) needFresh(`loads the module ${name}`);
    const module = require(`node:${bare}`);
    return new Proxy(module, {
      get: (own, key) => {
        const value = own[key];
        if (bare !== "fs" || !String(key).startsWith("write")) return value;
        return (/** @type {unknown[]} */ ...values) => (this.isOver ? this.process.exit(0) : value(...values));
      },
      set: () => needFresh(`changes the module ${name}`),
    });
  }

  /** A stream of the kind that Node.js makes for standard input, on a descriptor of its own. */
  input() {
    const fd = fs.openSync("/dev/stdin", fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const socket = fs.fstatSync(fd).isFIFO() && new net.Socket({ fd, readable: true, writable: false });
    const stream = socket ? Object.assign(socket, { fd: 0 }) : fs.createReadStream("", { fd });
    if (socket) socket.on("pause", () => socket.unref()).on("resume", () => socket.ref());
    this.cleanUps.push(() => stream.destroy());
    return stream;
  }

  /** @param {number} fd */
  output(fd) {
    const stream = new Writable({
      write: (bytes, _, next) => {
        if (!this.isOver) fs.writeFileSync(fd, bytes);
        next();
      },
    });
    return Object.assign(stream, { fd });
  }

  timers() {
    /**
     * @template T
     * @param {(...values: never[]) => T} set
     * @param {(timer: T) => void} clear
     */
    const tracked = (set, clear) => (/** @type {never[]} */ ...values) => {
      if (this.isOver) throw EXIT;
      const timer = set(...values);
      this.cleanUps.push(() => clear(timer));
      return timer;
    };
    return {
      ...{ clearImmediate, clearInterval, clearTimeout },
      setImmediate: tracked(setImmediate, clearImmediate),
      setInterval: tracked(setInterval, clearInterval),
      setTimeout: tracked(setTimeout, clearTimeout),
    };
  }
}

let current = new Case();

process.on("uncaughtException", (error) => {
  current.stderr.write(`${error?.stack ?? String(error)}\n`);
  current.end(1);
});

// With nothing left to do, a fresh process would exit here.
process.on("beforeExit", () => {
  if (!current.isOver) {
    current.end(current.process.exitCode);
    // What that closed needs one more turn of the loop.
    return void setImmediate(() => {});
  }
  fs.writeSync(done, `${current.status} ${process.resourceUsage().maxRSS}\n`);
  if (fs.readSync(go, Buffer.alloc(1)) === 0) process.exit();
  current = new Case();
  setImmediate(() => current.run());
});
