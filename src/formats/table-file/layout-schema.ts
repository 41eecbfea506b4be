import * as v from 'valibot';
import type { TableSource } from '../../core/league/table-layout';
import { FIGURES } from '../../core/league/totals';
import { wholeNumber } from '../schema';

const offset = wholeNumber(0, 65_535);

export const tableSourceSchema: v.GenericSchema<unknown, TableSource> = v.object({
  layout: v.object({
    headerBytes: offset,
    recordBytes: offset,
    name: v.object({
      offset,
      capacity: offset,
      style: v.picklist(['pascal', 'zero-padded', 'space-padded']),
      encoding: v.picklist(['windows-1252', 'cp850', 'utf-8']),
    }),
    fields: v.array(
      v.object({
        role: v.picklist([...FIGURES, 'position', 'goalDifference']),
        offset,
        size: v.picklist([1, 2, 4]),
      }),
    ),
  }),
  base64: v.string(),
});
