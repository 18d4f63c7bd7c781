// The browser's storage. Each piece of work has a key of its own and is read afresh for each change, so no tab writes
// over what another has done to some other piece.

const PREFIX = "gridwalk 2 ";
/** What the browser would not keep. It lasts as long as the page. */
const unstored = new Map<string, string>();
const parsed = new Map<string, [json: string, value: unknown]>();
const changes = new EventTarget();

function announce(): void {
  changes.dispatchEvent(new Event("change"));
}
addEventListener("storage", announce);
// A page that comes back from the browser's cache has missed those events.
addEventListener("pageshow", announce);

/** Calls `follow` now, and after each change by this tab or another. */
export function watch(signal: AbortSignal, follow: () => void): void {
  changes.addEventListener("change", follow, { signal });
  follow();
}

export const isAllStored = (): boolean => unstored.size === 0;

export function read(key: string): unknown {
  try {
    const json = unstored.get(key) ?? localStorage.getItem(PREFIX + key);
    if (json === null) return undefined;
    if (parsed.get(key)?.[0] !== json) parsed.set(key, [json, JSON.parse(json)]);
    return parsed.get(key)?.[1];
  } catch {
    return undefined;
  }
}

export function write(key: string, value: unknown): void {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, json);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
  // Changes that belong together are then followed together.
  queueMicrotask(announce);
}

/** The values of all keys that begin so. */
export function readAll(start: string): unknown[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // The browser allows no storage.
  }
  return [...keys].filter((key) => key.startsWith(start)).map(read);
}

/** A short name for a long text: its 64-bit FNV-1a hash. Stored keys depend on it. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
