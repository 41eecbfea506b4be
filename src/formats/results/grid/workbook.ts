import { unzipSync } from 'fflate';
import { type CellValue, readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { fail, ok, type Result } from '../../../core/result';
import { READ_LIMITS, type ReadProblem } from '../reading';
import { MOST_COLUMNS, type Row, rowOf } from './grid';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** What the zip's directory tells before anything is unpacked. hucre unpacks no more than an entry declares. */
function zipProblem(bytes: Uint8Array): ReadProblem | null {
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
    return { code: isOpenDocument || names.includes('xl/workbook.bin') ? 'old-spreadsheet' : 'not-text' };
  }
  if (hidesSize) return { code: 'damaged' };
  return total > READ_LIMITS.unzippedBytes ? { code: 'too-large', limit: 'unzippedBytes' } : null;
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

/** Streamed, because a sheet read whole is filled out to its last formatted cell, which may be a million rows down. */
async function cellsOf(bytes: Uint8Array, sheet: string): Promise<Map<number, string[]>> {
  const rows = new Map<number, string[]>();
  for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
    const cells = values.slice(0, MOST_COLUMNS).map(cellText);
    if (cells.some(Boolean)) rows.set(index, cells.slice(0, cells.findLastIndex(Boolean) + 1));
    if (rows.size > READ_LIMITS.lines) break;
  }
  return rows;
}

async function visibleSheets(bytes: Uint8Array): Promise<string[]> {
  const names: string[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }) {
      if (!hidden && !veryHidden) names.push(name);
      return false;
    },
  });
  return names;
}

/** A date or round merged down several rows holds for each of them. Finding merges takes a second pass. */
async function fillMerged(bytes: Uint8Array, sheet: string, cells: Map<number, string[]>): Promise<void> {
  const hasGap = [...cells].some(([index, row], at) => {
    // A header may stand over an empty column.
    const isHeader = at === 0 && !/\d/.test(row.join(''));
    return (
      !isHeader && cells.has(index + 1) && row.some((cell, column) => cell && !cells.get(index + 1)?.[column])
    );
  });
  if (!hasGap) return;
  const [outline] = (await readXlsx(bytes, { sheets: [sheet], range: 'A1:A1', maxRows: 1 })).sheets;
  for (const { startRow, endRow, startCol, endCol } of outline?.merges ?? []) {
    if (startCol !== endCol || startCol >= MOST_COLUMNS) continue;
    for (let row = startRow + 1; row <= Math.min(endRow, startRow + 200); row++) {
      const below = cells.get(row);
      if (below) below[startCol] ||= cells.get(startRow)?.[startCol] ?? '';
    }
  }
}

/** The visible sheets of an xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], ReadProblem>> {
  try {
    const problem = zipProblem(bytes);
    if (problem) return fail(problem);
    const sheets: Sheet[] = [];
    for (const name of await visibleSheets(bytes)) {
      const cells = await cellsOf(bytes, name);
      if (cells.size > READ_LIMITS.lines) return fail({ code: 'too-large', limit: 'lines' });
      await fillMerged(bytes, name, cells);
      const rows = [...cells].flatMap(([index, row]) =>
        rowOf(
          { line: index + 1, text: row.filter(Boolean).join(' | ') },
          Array.from(row, (cell) => cell ?? ''),
        ),
      );
      sheets.push({ name, rows });
    }
    return ok(sheets);
  } catch {
    // Both libraries throw on a file that they cannot read.
    return fail({ code: 'damaged' });
  }
}
