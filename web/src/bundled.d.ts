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
