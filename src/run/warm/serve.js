// Runs a JavaScript file once for each case, in a new context. Arguments: FILE GO DONE; see README.md.
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const vm = require("node:vm");
const { Console } = require("node:console");
const { Writable } = require("node:stream");

/** All that an entry may use of Node.js. Each is known to do in a context what it does in a fresh process. */
const MODULES = new Map([
  ["fs", "existsSync readFileSync readSync writeFileSync writeSync"],
  ["os", "EOL"],
  ["path", "basename dirname join resolve"],
  ["readline", "createInterface"],
  ["readline/promises", "createInterface"],
  ["util", "format"],
]);
const OF_PROCESS = "arch cwd hrtime nextTick platform version versions";
const OF_CONSOLE = "debug error info log warn";
const OF_BUFFER = "alloc allocUnsafe byteLength concat from isBuffer";
/** With these, code could tell that Node.js's objects are from another context, or change them for later cases. */
const REFLECTION = /\b(instanceof|prototype|__proto__|\w+PrototypeOf|import)\b|\.constructor\b/;
/** Thrown to unwind an entry that has exited. */
const EXIT = Symbol("exit");

const [given, goPath, donePath] = process.argv.slice(2);
const file = fs.realpathSync(given);
const [go, done] = [fs.openSync(goPath, "r"), fs.openSync(donePath, "w")];
const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
const languagesOwn = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodesOwn = Object.getOwnPropertyNames(globalThis).filter((name) => !languagesOwn.has(name));
/** @type {vm.Script | undefined} */
let script;

/**
 * @param {string} what
 * @returns {never}
 */
function needFresh(what) {
  fs.writeSync(done, `${what}\n`);
  process.exit();
}

/** @type {(code: string) => string} */
function plain(code) {
  const word = REFLECTION.exec(code);
  return word ? needFresh(`uses ${word[0]}`) : code;
}

/**
 * Whether the nearest `package.json` may make the files in a folder ES modules.
 * @type {(folder: string) => boolean}
 */
function holdsModules(folder) {
  try {
    return /"type"\s*:\s*"module"/.test(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  } catch {
    return folder !== path.dirname(folder) && holdsModules(path.dirname(folder));
  }
}

function compile() {
  if (file.endsWith(".mjs") || (file.endsWith(".js") && holdsModules(path.dirname(file)))) needFresh("is an ES module");
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${plain(source)}\n})`;
  try {
    return new vm.Script(wrapped, { filename: file });
  } catch {
    return needFresh("is an ES module");
  }
}

/** @type {(from: object, names: string) => Record<string, unknown>} */
const picked = (from, names) => Object.fromEntries(names.split(" ").map((name) => [name, Reflect.get(from, name)]));

/**
 * A stand-in for an object of Node.js. To use any other member than it has, or to set any but one, needs a fresh process.
 * @template {object} T
 * @param {string} title
 * @param {T} members
 * @param {string} [settable]
 * @returns {T}
 */
function only(title, members, settable) {
  /** @type {(name: string | symbol) => true} */
  const check = (name) => name in members || needFresh(`uses ${title}.${String(name)}`);
  const refuse = () => needFresh(`looks into or changes ${title}`);
  return new Proxy(members, {
    get: (own, name) => check(name) && Reflect.get(own, name),
    set: (own, name, value) => (name === settable ? Reflect.set(own, name, value) : refuse()),
    has: (_, name) => check(name),
    defineProperty: refuse,
    deleteProperty: refuse,
    ownKeys: refuse,
  });
}

class Case {
  isOver = false;
  status = 0;
  /** @type {import("node:stream").Readable | undefined} */
  stdin;
  stdout = this.output(1);
  stderr = this.output(2);
  // An ordinary global object is much faster than one that stands in for ours, but needs a recent Node.js.
  context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  process = this.standInForProcess();
  module = only("module", { exports: {} }, "exports");
  require = only("require", Object.assign((/** @type {string} */ name) => this.load(name), { main: this.module }));

  run() {
    const globals = {
      Buffer: only("Buffer", Object.assign(() => needFresh("calls Buffer"), picked(Buffer, OF_BUFFER))),
      console: only("console", picked(new Console(this.stdout, this.stderr), OF_CONSOLE)),
      global: vm.runInContext("globalThis", this.context),
      process: this.process,
    };
    for (const name of nodesOwn.filter((name) => !(name in globals))) {
      const refuse = () => needFresh(`uses ${name}`);
      Object.defineProperty(this.context, name, { configurable: true, get: refuse, set: refuse });
    }
    Object.assign(this.context, globals);
    const { exports } = this.module;
    (script ??= compile()).runInContext(this.context).call(exports, exports, this.require, this.module, file, path.dirname(file));
  }

  /**
   * From here on the entry is heard no more, though it may catch what unwinds it.
   * @param {unknown} status
   */
  end(status) {
    if (!this.isOver) {
      [this.isOver, this.status] = [true, status === undefined || status === 0 ? 0 : 1];
      this.stdin?.destroy();
    }
  }

  standInForProcess() {
    /** @type {(title: string, stream: Writable, fd: number) => object} */
    const standIn = (title, stream, fd) => {
      /** @type {(this: unknown, ...values: unknown[]) => unknown} */
      const write = function (...values) {
        return Reflect.apply(stream.write, this === whole ? stream : this, values);
      };
      const whole = only(title, { fd, write });
      return whole;
    };
    const members = {
      ...picked(process, OF_PROCESS),
      argv: [process.execPath, given],
      env: { ...process.env },
      stdout: standIn("process.stdout", this.stdout, 1),
      stderr: standIn("process.stderr", this.stderr, 2),
      /** @type {unknown} */
      exitCode: undefined,
      exit: (/** @type {unknown} */ status) => {
        this.end(status ?? members.exitCode);
        throw EXIT;
      },
    };
    Object.defineProperty(members, "stdin", { get: () => (this.stdin ??= this.input()) });
    return only("process", members, "exitCode");
  }

  /** @type {(name: string) => object} */
  load(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return this.process;
    // These two are for the driver for functions.
    if (bare === "module") return only(bare, { createRequire: () => this.require });
    if (bare === "vm") return only(bare, { runInThisContext: this.evaluate.bind(this) });

    const real = MODULES.has(bare) ? require(`node:${bare}`) : needFresh(`loads the module ${name}`);
    const members = picked(real, MODULES.get(bare) ?? "");
    for (const [key, member] of Object.entries(members)) {
      if (typeof member !== "function") continue;
      members[key] = (/** @type {unknown[]} */ ...values) => {
        if (this.isOver) throw EXIT;
        return member(...values.map((value) => (key === "createInterface" ? this.withRealOutput(value) : value)));
      };
    }
    return only(bare, members);
  }

  /** @type {(code: string, options?: vm.RunningCodeOptions) => unknown} */
  evaluate(code, options) {
    return vm.runInContext(plain(code), this.context, options);
  }

  /**
   * An argument of `createInterface`, which needs more of standard output than its stand-in has.
   * @type {(value: unknown) => unknown}
   */
  withRealOutput(value) {
    if (value === this.process.stdout) return this.stdout;
    return Object(value).output === this.process.stdout ? { ...Object(value), output: this.stdout } : value;
  }

  /** A stream of the kind that Node.js makes for standard input, which can be destroyed without closing that. */
  input() {
    const neverClosing = { read: fs.read, close: (/** @type {number} */ _, /** @type {() => void} */ next) => next() };
    if (!fs.fstatSync(0).isFIFO()) return fs.createReadStream("", { fd: 0, autoClose: false, fs: neverClosing });
    const fd = fs.openSync("/dev/stdin", fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const socket = Object.assign(new net.Socket({ fd, readable: true, writable: false }), { fd: 0 });
    return socket.on("pause", () => socket.unref()).on("resume", () => socket.ref());
  }

  /** @param {number} fd */
  output(fd) {
    return new Writable({
      write: (bytes, _, next) => {
        if (!this.isOver) fs.writeFileSync(fd, bytes);
        next();
      },
    });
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
