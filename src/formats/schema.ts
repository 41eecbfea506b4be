import * as v from 'valibot';

export function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
}

/** The value if it has the schema's shape, else null. */
export function parseOrNull<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value | null {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

const json = v.pipe(v.string(), v.parseJson());

/** What a JSON text holds. Anything else is left as it is. */
export function unpacked(value: unknown): unknown {
  return parseOrNull(json, value) ?? value;
}
