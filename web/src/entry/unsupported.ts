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

/** A module that lacks all else. */
export const only = <T extends object>(name: string, part: T): T =>
  new Proxy(part, {
    get: (own, key) => {
      if (key in own || typeof key === "symbol" || key === "then") return Reflect.get(own, key) as unknown;
      if (key === "default") return only(name, own);
      throw new Unsupported(`\`${name}.${key}\``);
    },
  });
