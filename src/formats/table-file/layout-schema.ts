import * as v from 'valibot';
import {
  COUNTER_ROLES,
  ENCODINGS,
  NAME_STYLES,
  type NumberField,
  ROLES,
  type TableSource,
} from '../../core/league/table-layout';
import { wholeNumber } from '../schema';

/** The largest file that is kept with a league to be written back. */
export const SOURCE_BYTES = 1_100_000;

const offset = wholeNumber(0, SOURCE_BYTES);

function numberFields<Meaning extends string>(
  roles: readonly Meaning[],
): v.GenericSchema<unknown, NumberField<Meaning>[]> {
  return v.array(
    v.object({ role: v.nullable(v.picklist(roles)), offset, size: offset, signed: v.boolean() }),
  );
}

export const tableSourceSchema: v.GenericSchema<unknown, TableSource> = v.object({
  layout: v.object({
    headerBytes: offset,
    recordBytes: offset,
    slots: offset,
    clubs: offset,
    ranked: v.boolean(),
    name: v.object({ offset, capacity: offset, style: v.picklist(NAME_STYLES) }),
    encoding: v.picklist(ENCODINGS),
    fields: numberFields(ROLES),
    counters: numberFields(COUNTER_ROLES),
  }),
  base64: v.string(),
});
