// Bundles the playground into dist/. The core must be in core/ already, as `.ci/run playground` puts it there.
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Readable, Writable } from "node:stream";
import { build } from "esbuild";

const modules = "assert console fs module os path perf_hooks process readline url util vm".split(" ");
/** @type {(object: object) => string[]} */
const publicNames = (object) => Object.getOwnPropertyNames(object).filter((name) => !name.startsWith("_"));
const namesInNode = {
  ...Object.fromEntries(modules.map((name) => [name, publicNames(createRequire(import.meta.url)(name))])),
  "process.stdin": publicNames(Readable.prototype),
  "process.stdout": publicNames(Writable.prototype),
};

/** @type {import("esbuild").BuildOptions} */
const shared = { bundle: true, minify: true, target: "es2022", outdir: "dist", metafile: true, logLevel: "warning" };
rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  build({ ...shared, entryPoints: ["src/main.ts"], format: "esm", splitting: true }),
  build({
    ...shared,
    entryPoints: {
      "core-worker": "src/core-worker.ts",
      "javascript/worker": "src/entry/javascript.ts",
      "python/worker": "src/entry/python.ts",
    },
    // Pyodide names these, but loads them only under Node.js.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"', NAMES_IN_NODE: JSON.stringify(namesInNode) },
  }),
]);

cpSync("static", "dist", { recursive: true });
copyFileSync("core/gridwalk_bg.wasm", "dist/gridwalk.wasm");
for (const file of ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
  copyFileSync(`node_modules/pyodide/${file}`, `dist/python/${file}`);
}

/** @type {(folder: string) => string} */
function notice(folder) {
  const { name, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file));
  return [
    `${name}: ${license}, ${repository?.url ?? repository}`,
    ...texts.map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  ].join("\n\n");
}
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const own = [
  "gridwalk: MIT or Apache-2.0",
  readFileSync("../LICENSE-MIT", "utf8"),
  readFileSync("../cases/README.md", "utf8"),
];
writeFileSync("dist/licences.txt", `\ufeff${[...own, ...[...packages].sort().map(notice)].join("\n\n")}`);
