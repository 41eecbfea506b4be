import type { League } from '../core/league/league';
import { fail, ok, type Result } from '../core/result';
import { isBackup } from './backup';
import { isLeagueFile, type LeagueFileProblem, parseLeagueFile } from './league-file';
import { LINK_ROUTE, payloadIn } from './link/link';
import { readSheet } from './results/read';
import type { ReadContext, Reading, ReadProblem } from './results/reading';
import { readTableFile } from './table-file/read';
import type { TableFileProblem, TableReading } from './table-file/reading';

export type Recognised =
  | Reading
  | { readonly kind: 'league-file'; readonly league: League }
  | { readonly kind: 'table-file'; readonly bytes: Uint8Array; readonly reading: TableReading }
  | { readonly kind: 'link'; readonly payload: string }
  | { readonly kind: 'backup' };

export type Unrecognised =
  | ({ readonly as: 'league-file' } & LeagueFileProblem)
  | ({ readonly as: 'table-file' } & TableFileProblem)
  | ({ readonly as: 'text' } & ReadProblem);

/** Tells what a file is from its content alone, and reads it. */
export async function recognise(
  bytes: Uint8Array,
  context: ReadContext,
): Promise<Result<Recognised, Unrecognised>> {
  if (isLeagueFile(bytes)) {
    const parsed = parseLeagueFile(bytes);
    return parsed.ok
      ? ok({ kind: 'league-file', league: parsed.value })
      : fail({ as: 'league-file', ...parsed.problem });
  }
  const start = new TextDecoder().decode(bytes.subarray(0, 4000));
  if (isBackup(start)) return ok({ kind: 'backup' });
  const payload = LINK_ROUTE.test(start) ? payloadIn(new TextDecoder().decode(bytes)) : null;
  if (payload !== null) return ok({ kind: 'link', payload });

  const table = readTableFile(bytes);
  if (table.ok) return ok({ kind: 'table-file', bytes, reading: table.value });
  const sheet = await readSheet(bytes, context);
  if (sheet.ok) return sheet;
  const isBinary = sheet.problem.code === 'not-text' || ['truncated', 'corrupt'].includes(table.problem.code);
  return fail(isBinary ? { as: 'table-file', ...table.problem } : { as: 'text', ...sheet.problem });
}
