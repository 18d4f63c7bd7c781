// Many runs share one worker, so after each the globals and the built-in objects are put back as they were.

// An entry may give any global's name to a variable.
const { deleteProperty, get, getOwnPropertyDescriptor, ownKeys, set } = Reflect;
const KINDS = [Array, BigInt, Boolean, Function, Map, Number, Object, Promise, RegExp, Set, String];
const HOLDERS: object[] = [globalThis, JSON, Math, ...KINDS, ...KINDS.map((kind): object => kind.prototype)];

// What is added to them must be removable, or the next run could not add it again.
const isHolder = Set.prototype.has.bind(new Set(HOLDERS));
const defineStrictly = Object.defineProperty;
Object.defineProperty = (target, key, how) =>
  defineStrictly(
    target,
    key,
    isHolder(target) && !getOwnPropertyDescriptor(target as object, key) ? { ...how, configurable: true } : how,
  );
Object.defineProperties = (target, all) => {
  for (const key of ownKeys(all)) Object.defineProperty(target, key, all[key] ?? {});
  return target;
};

function restorerOf(holder: object): () => void {
  const keys = ownKeys(holder);
  const isOriginal = Set.prototype.has.bind(new Set(keys));
  const writable = keys.filter((key) => getOwnPropertyDescriptor(holder, key)?.writable);
  const originals = writable.map((key) => ({ key, value: get(holder, key) as unknown }));
  return () => {
    for (const key of ownKeys(holder)) if (!isOriginal(key)) deleteProperty(holder, key);
    for (const { key, value } of originals) if (get(holder, key) !== value) set(holder, key, value);
  };
}

/** Gives the function that puts them back as they are now. */
export function keepBuiltins(): () => void {
  const restorers = HOLDERS.map(restorerOf);
  return () => {
    for (const restore of restorers) restore();
  };
}
