// What is bundled but is no TypeScript.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cjs" {
  const text: string;
  export default text;
}

declare module "*/call.js" {
  const text: string;
  export default text;
}

declare module "*/player.js" {
  export function player(within: HTMLElement): { play: () => void; pause: () => void };
}

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"] & object;
  export default create;
}

/** The names that some of Node.js's modules and streams have. The build takes them from the real ones. */
declare const NAMES_IN_NODE: Record<string, string[] | undefined>;
