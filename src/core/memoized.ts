interface Values<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Works each key's value out once, and gives that same value ever after. */
export function memoized<Value, Key = string>(
  compute: (key: Key) => Value,
  values: Values<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The same for objects, whose values go when they do. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoized(compute, new WeakMap<Key, Value>());
}
