// What an entry may well use under Node.js, and a browser lacks.

const WORDS = "only the `gridwalk` command can judge this entry, as it uses ";

/** The entry needs something that is no fault of its own to need. */
export class Unsupported extends Error {
  constructor(what: string) {
    super(WORDS + what);
  }

  /** The one whose message is in a text. */
  static in(text: string): Unsupported | undefined {
    const what = text.split(WORDS)[1]?.split("\n")[0];
    return what === undefined ? undefined : new Unsupported(what);
  }
}

/** A part of one of Node.js's objects. Any other name that the real one has is unsupported; the rest are slips. */
export const only = <T extends object>(name: string, part: T): T =>
  new Proxy(part, {
    get: (own, key) => {
      if (key === "default") return only(name, own);
      const isLacking = typeof key === "string" && !(key in own) && NAMES_IN_NODE[name]?.includes(key);
      if (isLacking) throw new Unsupported(`\`${name}.${key}\``);
      return Reflect.get(own, key) as unknown;
    },
  });
