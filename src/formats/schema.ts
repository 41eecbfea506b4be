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
