/*
 * Checks a stored value in place. valibot would copy 10,000 players on every read, and its records
 * drop the keys `__proto__` and `constructor`, which here are names like any other.
 */
export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === 'string';
export const whole: Check = Number.isSafeInteger;
export const flag: Check = (value) => typeof value === 'boolean';

export function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

export function arrayOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function dictionaryOf(check: Check, key: Check = text): Check {
  return (value) => isObject(value) && Object.keys(value).every((name) => key(name) && check(value[name]));
}

export function shape<Value>(fields: Record<keyof Value, Check>): Check {
  return (value) =>
    isObject(value) && Object.entries<Check>(fields).every(([name, check]) => check(value[name]));
}
