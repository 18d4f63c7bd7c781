// The address after the `#`. It is a stored format, which docs/playground.md describes.

import { PUZZLES, type Puzzle, type Rules } from "./protocol.ts";

export const VIEWS = ["play", "rules", "explore", "judge"] as const;
export type View = (typeof VIEWS)[number];
export const LANGUAGES = ["python", "javascript"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The choices of the longest side of a map for the judge. */
export const SIDES = [150, 30, 12];

const VERSION = "1";
const MOST_CHARACTERS = 60_000;
const MOST_BYTES = 200_000;
const DAMAGED = "This link is damaged: it may have been cut short when it was copied.";
const TOO_LARGE = "This link is larger than the playground takes.";

export class BadLink extends Error {}

export interface Place {
  puzzle: Puzzle;
  view: View;
  /** The packed contents, or nothing. */
  packed: string;
}

export interface Contents {
  map?: string;
  rules?: Rules;
  entry?: { code: string; language: Language; function: boolean; side?: number };
  /** What a game on the map was dealt as. */
  game?: { kind: string; seed: number };
}

export const address = ({ puzzle, view, packed }: Place): string =>
  `#${VERSION}/${puzzle}/${view}${packed && `/${packed}`}`;

export function placeOf(hash: string): Place {
  if (hash.length <= 1) return { puzzle: "rogue", view: "play", packed: "" };
  if (hash.length > MOST_CHARACTERS) throw new BadLink(TOO_LARGE);
  const [version = "", puzzleName, viewName, packed = "", ...rest] = hash.slice(1).split("/");
  if (/^\d+$/.test(version) && version !== VERSION) throw new BadLink("This link is from a newer playground.");
  const [puzzle, view] = [PUZZLES.find((name) => name === puzzleName), VIEWS.find((name) => name === viewName)];
  if (version !== VERSION || !puzzle || !view || rest.length > 0) throw new BadLink(DAMAGED);
  return { puzzle, view, packed };
}

export async function pack(contents: Contents): Promise<string> {
  const json = new Blob([JSON.stringify(contents)]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > MOST_BYTES || base64.length > MOST_CHARACTERS - 100) throw new Error("This is too large for a link.");
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<Contents> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let [size, contents]: [number, unknown] = [0, undefined];
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let read = await reader.read(); !read.done && size <= MOST_BYTES; read = await reader.read()) {
      pieces.push(read.value);
      size += read.value.length;
    }
    contents = JSON.parse(await new Blob(pieces).text());
  } catch {
    // It is named below.
  }
  if (size > MOST_BYTES) throw new BadLink(TOO_LARGE);
  if (!isContents(contents)) throw new BadLink(DAMAGED);
  return contents;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function isContents(value: unknown): value is Contents {
  if (!isRecord(value)) return false;
  const { map = "", rules = {}, entry = { code: "", language: "python", function: false }, game } = value;
  const isSeed = (seed: unknown): boolean => typeof seed === "number" && seed === seed >>> 0;
  const isGame = game === undefined || (isRecord(game) && typeof game.kind === "string" && isSeed(game.seed));
  const isEntry =
    isRecord(entry) &&
    typeof entry.code === "string" &&
    typeof entry.function === "boolean" &&
    [undefined, ...SIDES].some((side) => side === entry.side) &&
    LANGUAGES.some((name) => name === entry.language);
  return (
    typeof map === "string" &&
    isEntry &&
    isGame &&
    isRecord(rules) &&
    Object.values(rules).every((rule) => typeof rule === "string")
  );
}
