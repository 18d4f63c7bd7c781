import { buildSync } from "esbuild";

/** A module of the site, bundled for Node.js. */
export async function imported(path) {
  const [{ text }] = buildSync({ entryPoints: [path], bundle: true, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
