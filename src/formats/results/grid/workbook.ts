import { unzipSync } from 'fflate';
import { type CellValue, readXlsx } from 'hucre/xlsx';
import { fail, ok, type Result } from '../../../core/result';
import { MOST_LINES, type ReadProblem } from '../reading';
import type { Row } from './grid';
import { rowOf } from './grid';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** Room for the most matches allowed, at a dozen cells each. */
const MOST_UNZIPPED_BYTES = 60_000_000;

/** What the zip's directory tells before anything is unpacked. hucre unpacks no more than an entry declares. */
function zipProblem(bytes: Uint8Array): ReadProblem['code'] | null {
  const names: string[] = [];
  let total = 0;
  let hidesSize = false;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      names.push(name);
      total += originalSize;
      hidesSize ||= originalSize === 0 && size > 16;
      return false;
    },
  });
  if (!names.some((name) => /workbook\.xml$/.test(name))) {
    const isOpenDocument =
      names.includes('content.xml') &&
      new TextDecoder().decode(bytes.subarray(0, 200)).includes('spreadsheet');
    return isOpenDocument || names.includes('xl/workbook.bin') ? 'old-spreadsheet' : 'not-text';
  }
  if (hidesSize) return 'damaged';
  return total > MOST_UNZIPPED_BYTES ? 'too-large' : null;
}

function cellText(value: CellValue): string {
  if (!(value instanceof Date)) return String(value ?? '');
  if (Number.isNaN(value.getTime())) return '0000-00-00';
  // Times are fractions of a day, so 15:00 may be stored as 14:59:59.999.
  const [day = '', clock = ''] = new Date(Math.round(value.getTime() / 60_000) * 60_000)
    .toISOString()
    .split('T');
  const time = clock.slice(0, 5);
  return day < '1905' ? time : time === '00:00' ? day : `${day} ${time}`;
}

/** The visible sheets of an xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], ReadProblem>> {
  try {
    const code = zipProblem(bytes);
    if (code && code !== 'nothing-found') return fail({ code });
    const { sheets } = await readXlsx(bytes, { sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden });
    const read = sheets.map(({ name, rows, merges = [] }) => {
      // A date or round merged down several rows holds for each of them.
      for (const { startRow, endRow, startCol, endCol } of merges) {
        const below =
          startCol === endCol ? rows.slice(startRow + 1, Math.min(endRow + 1, startRow + 200)) : [];
        for (const row of below) row[startCol] ??= rows[startRow]?.[startCol] ?? null;
      }
      return {
        name,
        rows: rows.flatMap((values, index) => {
          if (values.every((value) => value === null)) return [];
          const cells = values.map(cellText);
          return rowOf({ line: index + 1, text: cells.filter(Boolean).join(' | ') }, cells);
        }),
      };
    });
    return read.some(({ rows }) => rows.length > MOST_LINES) ? fail({ code: 'too-large' }) : ok(read);
  } catch (error) {
    // Both libraries throw on a file that they cannot read.
    return fail({ code: /over the \d+ limit/.test(String(error)) ? 'too-large' : 'damaged' });
  }
}
