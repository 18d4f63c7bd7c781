// JavaScript as Node.js would take it: a script or a module, or else a syntax error with its place.

import { type ImportDeclaration, type Options, parse, type Program, type Token } from "acorn";
import type { SyntaxFault } from "./serve.ts";

/** It stands for the word `import` in `import()` and `import.meta`, and is as long, so that columns stay. */
const IMPORT = "$mport";
const SCRIPT: Options = { ecmaVersion: "latest", allowReturnOutsideFunction: true };
const MODULE: Options = { ecmaVersion: "latest", sourceType: "module" };

export interface Wrapped {
  text: string;
  /** How far the first line has moved to the right. */
  indent: number;
}

interface Refusal extends SyntaxError {
  pos: number;
  loc: { line: number; column: number };
}

function parsed(code: string, options: Options): { tree: Program; tokens: Token[] } | Refusal {
  const tokens: Token[] = [];
  try {
    return { tree: parse(code, { ...options, onToken: tokens }), tokens };
  } catch (error) {
    return error as Refusal;
  }
}

/** That of the reading which got furthest. */
function faultOf(code: string, refusals: Refusal[]): SyntaxFault {
  const furthest = refusals.reduce((best, refusal) => (refusal.pos > best.pos ? refusal : best));
  const isAtEnd = code.slice(furthest.pos).trim() === "";
  const lines = (isAtEnd ? code.trimEnd() : code).split("\n");
  const { line, column } = isAtEnd ? { line: lines.length, column: lines.at(-1)?.length ?? 0 } : furthest.loc;
  const text = lines[line - 1] ?? "";
  const cause = furthest.message.replace(/ \(\d+:\d+\)$/, "");
  const unexpected = isAtEnd ? "end of input" : `token '${/^(\w+|.)/u.exec(text.slice(column))?.[0] ?? ""}'`;
  const words = cause === "Unexpected token" ? `Unexpected ${unexpected}` : cause;
  const caret = `${text.slice(0, column).replace(/[^\t]/g, " ")}^`;
  return { line, words: `entry.js:${String(line)}\n${text}\n${caret}\n\nSyntaxError: ${words}` };
}

/** A function is a script, or an expression if it has no name. */
export function faultOfFunction(code: string): SyntaxFault | null {
  const script = parsed(code, SCRIPT);
  if ("tree" in script) return null;
  const expression = parsed(`(${code.replace(/;\s*$/, "")}\n)`, SCRIPT);
  if ("tree" in expression) return null;
  const { pos, loc, message } = expression;
  const unwrapped = {
    ...expression,
    message,
    pos: pos - 1,
    loc: { ...loc, column: loc.column - Number(loc.line === 1) },
  };
  return faultOf(code, [script, unwrapped]);
}

function bindings({ specifiers, source }: ImportDeclaration, code: string): string {
  const module = `${IMPORT}.now(${JSON.stringify(source.value)})`;
  const binding = (specifier: (typeof specifiers)[number]): string =>
    specifier.type === "ImportSpecifier"
      ? `const {${code.slice(specifier.imported.start, specifier.imported.end)}: ${specifier.local.name}} = ${module};`
      : `const ${specifier.local.name} = ${module};`;
  return `${module};${specifiers.map(binding).join("")}`;
}

/** The text of a function that runs a program, with each line where it was. A module's is given only its `import`. */
export function wrapped(code: string): Wrapped | SyntaxFault {
  const script = parsed(code, SCRIPT);
  const read = "tree" in script ? script : parsed(code, MODULE);
  if (!("tree" in read)) return faultOf(code, [script as Refusal, read]);

  let [body, imports] = [code.replace(/^#!/, "//"), ""];
  const overwrite = (start: number, end: number, text: string): void => {
    body = body.slice(0, start) + text + body.slice(start + text.length, end).replace(/./g, " ") + body.slice(end);
  };
  for (const { type, start, end } of read.tokens)
    if (type.keyword === "import" && body[start - 1] !== ".") overwrite(start, end, IMPORT);
  for (const node of read.tree.body) {
    if (node.type === "ImportDeclaration") imports += bindings(node, code);
    if (!/^(Import|Export)/.test(node.type)) continue;
    overwrite(node.start, "declaration" in node && node.declaration ? node.declaration.start : node.end, ";");
  }
  const head =
    read === script
      ? `(function (${IMPORT}, exports, require, module, __filename, __dirname) {`
      : `(async function (${IMPORT}) {"use strict";${imports}`;
  return { text: `${head}${body}\n})`, indent: head.length };
}
