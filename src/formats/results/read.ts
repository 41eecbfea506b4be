import { LIMITS } from '../../core/league/limits';
import { fail, type Result } from '../../core/result';
import { isLog, readLog } from '../log/read';
import { looksLikeText, splitLines } from '../text';
import { readSheets, readUnknownLines } from './by-content';
import { listMatches } from './found-matches';
import { readJson } from './json';
import { MOST_LINES, type ReadContext, type Reading, type ReadProblem } from './reading';

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** Enough for a log's list of the most clubs with the longest names. */
const LINE_CHARACTERS = 160_000;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of .xls files, and of .xlsx files with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Whatever was typed or pasted: results, fixtures, a table or a results log. */
export async function readText(pasted: string, context: ReadContext): Promise<Result<Reading, ReadProblem>> {
  if (pasted.length > LIMITS.fileBytes) return fail({ code: 'too-large' });
  // DOS editors end a file with Ctrl+Z.
  const text = pasted.replace(/^\ufeff+/, '').replace('\x1a', '');
  if (text.trim() === '') return fail({ code: 'empty' });
  if (!looksLikeText(text) || /^(?:%PDF-|\{\\rtf)/.test(text)) return fail({ code: 'not-text' });

  if (/^(?:\{\s*["}]|\[\s*[{\]])/.test(text.trimStart())) {
    const json = parseJson(text);
    return json ? listMatches(readJson(json), context.today) : fail({ code: 'damaged' });
  }
  const texts = splitLines(text, MOST_LINES + 1);
  if (texts.length > MOST_LINES) return fail({ code: 'too-large' });
  const lines = texts
    .map((line, index) => ({ line: index + 1, text: line.slice(0, LINE_CHARACTERS) }))
    .filter((line) => /\S/.test(line.text));
  // Counting scores is far quicker than reading them.
  if (
    lines.length > LIMITS.matches &&
    lines.filter((line) => / \d\d? ?[-x] ?\d\d?(?: |$)/.test(line.text)).length > LIMITS.matches
  ) {
    return fail({ code: 'too-many-matches' });
  }
  return isLog(lines) ? readLog(lines, context.today) : readUnknownLines(lines, context);
}

/** A file of results, fixtures or standings, as text or xlsx. It is recognised by its content alone. */
export async function readSheet(
  bytes: Uint8Array,
  context: ReadContext,
): Promise<Result<Reading, ReadProblem>> {
  if (bytes.length > LIMITS.fileBytes) return fail({ code: 'too-large' });
  if (startsWith(bytes, COMPOUND_FILE)) {
    const isWordDocument = new TextDecoder('utf-16le').decode(bytes).includes('WordDocument');
    return fail({ code: isWordDocument ? 'not-text' : 'old-spreadsheet' });
  }
  if (!startsWith(bytes, ZIP)) {
    const { decodeText } = await import('../decode-text');
    return readText(decodeText(bytes), context);
  }
  const { readWorkbook } = await import('./grid/workbook');
  const sheets = await readWorkbook(bytes);
  return sheets.ok ? readSheets(sheets.value, context) : sheets;
}
