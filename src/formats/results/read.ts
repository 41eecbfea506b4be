import { LIMITS } from '../../core/league/limits';
import { fail, type Result } from '../../core/result';
import { isLog, readLog } from '../log/read';
import { decodeText, looksLikeText, splitLines } from '../text';
import { listDrafts } from './drafts';
import type { ReadContext, Reading, ReadProblem } from './reading';
import { readLines } from './text/read-lines';

export async function readText(text: string, context: ReadContext): Promise<Result<Reading, ReadProblem>> {
  if (text.length > LIMITS.fileBytes) return fail({ code: 'too-large' });
  if (text.trim() === '') return fail({ code: 'empty' });
  if (!looksLikeText(text)) return fail({ code: 'not-text' });
  const lines = splitLines(text).map((line, index) => ({ line: index + 1, text: line }));
  if (isLog(lines)) return readLog(lines, context.today);
  return listDrafts(readLines(lines, context.knownClubs), context.today);
}

export async function readSheet(
  bytes: Uint8Array,
  context: ReadContext,
): Promise<Result<Reading, ReadProblem>> {
  if (bytes.length > LIMITS.fileBytes) return fail({ code: 'too-large' });
  return readText(decodeText(bytes), context);
}
