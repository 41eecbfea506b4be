// A schema gives a value with only the fields that it names, or throws. No message says why: these are Salão's own
// formats, and a reader can only be told that one is damaged.
import { array, type Cast, fail, string } from 'banditypes';
import { isRecord } from '../core/record';

export function where<Value>(schema: Cast<Value>, holds: (value: Value) => boolean): Cast<Value> {
  return (given) => {
    const value = schema(given);
    return holds(value) ? value : fail();
  };
}

export function wholeNumber(least: number, most: number): Cast<number> {
  return (given) =>
    Number.isInteger(given) && Number(given) >= least && Number(given) <= most ? Number(given) : fail();
}

export function matching(pattern: RegExp): Cast<string> {
  return where(string(), (text) => pattern.test(text));
}

// The library's `or` throws for each miss, and a season has thousands of blanks.
export function orNull<Value>(schema: Cast<Value>): Cast<Value | null> {
  return (given) => (given === null ? null : schema(given));
}

export function orAbsent<Value>(schema: Cast<Value>): Cast<Value | undefined> {
  return (given) => (given === undefined ? undefined : schema(given));
}

export function list<Item>(item: Cast<Item>, most = Infinity): Cast<readonly Item[]> {
  const items = array(item);
  return (given) => (Object(given).length > most ? fail() : items(given));
}

/** Here `__proto__` is a key like any other. */
export function byKey<Value>(key: Cast<string>, value: Cast<Value>): Cast<Record<string, Value>> {
  return (given) =>
    isRecord(given)
      ? Object.fromEntries(Object.entries(given).map(([name, item]) => [key(name), value(item)]))
      : fail();
}

/** The same schema for each of these fields. */
export function each<const Name extends string, Value>(
  names: readonly Name[],
  schema: Cast<Value>,
): Record<Name, Cast<Value>> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Cast<Value>>;
}

/** The value if it has the schema's shape, else null. */
export function parseOrNull<Value>(schema: Cast<Value>, value: unknown): Value | null {
  try {
    return schema(value);
  } catch {
    return null;
  }
}

/** What a JSON text holds. Anything else is left as it is. */
export function unpacked(value: unknown): unknown {
  return (typeof value === 'string' ? parseOrNull(string().map(JSON.parse), value) : null) ?? value;
}
