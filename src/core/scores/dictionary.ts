/** Keyed by what users type, so only own entries count: `__proto__` and `constructor` are just names. */
export type Dictionary<Value> = Readonly<Record<string, Value>>;

export function entryOf<Value>(dictionary: Dictionary<Value>, key: string): Value | undefined {
  return Object.hasOwn(dictionary, key) ? dictionary[key] : undefined;
}

export function without<Value>(dictionary: Dictionary<Value>, key: string): Dictionary<Value> {
  const { [key]: _, ...rest } = dictionary;
  return rest;
}

/** Sets a list, or drops its key if it is empty. */
export function withList<Item>(
  dictionary: Dictionary<readonly Item[]>,
  key: string,
  list: readonly Item[],
): Dictionary<readonly Item[]> {
  return list.length > 0 ? { ...dictionary, [key]: list } : without(dictionary, key);
}
