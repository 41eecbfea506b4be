import { LIMITS } from '../../core/league/limits';
import { fail, ok, type Result } from '../../core/result';
import { isLog, readLog } from '../log/read';
import { looksLikeText, splitLines } from '../text';
import { findInLines, findInRows } from './by-content';
import { noFindings } from './found-matches';
import type { Sheet } from './grid/workbook';
import { readJson } from './json';
import { type Note, READ_LIMITS, type ReadContext, type Reading, type ReadProblem, skip } from './reading';
import { listParts, listSections } from './sections/list-sections';
import { sheetsInParts } from './sections/sheets';

type Read = Result<Reading, ReadProblem>;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of .xls files, and of .xlsx files with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

const HTML =
  /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|table|div|section|h[1-6]|p|ul|pre|span|style)\b/i;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function readPlainText(text: string, context: ReadContext): Read {
  const texts = splitLines(text, READ_LIMITS.lines + 1);
  if (texts.length > READ_LIMITS.lines) return fail({ code: 'too-large', limit: 'lines' });
  if (texts.some(({ length }) => length > READ_LIMITS.lineLength))
    return fail({ code: 'too-large', limit: 'lineLength' });
  const all = texts
    .map((line, index) => ({ line: index + 1, text: line }))
    .filter((line) => /\S/.test(line.text));
  // Counting scores is far quicker than reading them.
  if (
    all.length > LIMITS.matches &&
    all.filter((line) => / \d\d? ?[-x] ?\d\d?(?: |$)/.test(line.text)).length > LIMITS.matches
  ) {
    return fail({ code: 'too-many-matches' });
  }
  if (isLog(all)) return readLog(all, context.today);
  // openfootball's mark for notes that are no part of the data.
  const end = all.findIndex((line) => line.text.startsWith('__END__'));
  const findings = findInLines(end < 0 ? all : all.slice(0, end), context);
  if (end >= 0) findings.skipped.push(...all.slice(end + 1).map((line) => skip(line, 'not-a-result')));
  return listSections(findings, context);
}

/** Whatever was typed or pasted: results, fixtures, a table, a page, a calendar or a results log. */
export async function readText(pasted: string, context: ReadContext): Promise<Read> {
  if (pasted.length > READ_LIMITS.bytes) return fail({ code: 'too-large', limit: 'bytes' });
  // DOS editors end a file with Ctrl+Z.
  const marked = pasted.replace(/^\ufeff+/, '').replace('\x1a', '');
  if (marked.trim() === '') return fail({ code: 'empty' });
  if (!looksLikeText(marked) || /^(?:%PDF-|\{\\rtf)/.test(marked)) return fail({ code: 'not-text' });
  const text = marked.replaceAll('\0', '');

  if (/^(?:\{\s*["}]|\[\s*[{\]])/.test(text.trimStart())) {
    const json = parseJson(text);
    return json ? listSections(readJson(json), context) : fail({ code: 'damaged' });
  }
  if (/^BEGIN:VCALENDAR/i.test(text.trimStart())) {
    const events = (await import('./calendar')).readCalendar(text.trim(), context.knownClubs);
    return events ? listSections(events, context) : fail({ code: 'damaged' });
  }
  return readPlainText(
    HTML.test(text.slice(0, 1000)) ? (await import('./html')).textOfHtml(text) : text,
    context,
  );
}

/** Where a file with the accents of UTF-8 has a byte that is not UTF-8. Neither encoding would show all its names. */
function strayLine(bytes: Uint8Array): number | null {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes, { stream: true });
  const stray = text.indexOf('\ufffd');
  const isMixed =
    stray >= 0 && /[áâãçéêíóôõú]/.test(text) && new TextEncoder().encode(text).length > bytes.length;
  return isMixed ? splitLines(text.slice(0, stray)).length : null;
}

function readSheets(all: readonly Sheet[], context: ReadContext): Read {
  const sheets = all
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, rows }) => ({ name, found: findInRows(rows, context) }));
  if (sheets.length === 0) return fail({ code: 'empty' });
  const unread = sheets.filter(({ found }) => found.matches.length + found.tables.length === 0);
  const first = sheets.find(({ found }) => found.columns) ?? sheets[0];
  const read = listParts(sheetsInParts(sheets), first?.found ?? noFindings(), context);
  if (!read.ok || unread.length === 0) return read;
  const note: Note = { code: 'sheets-ignored', sheets: unread.map(({ name }) => name) };
  const sections = read.value.sections?.map((section) => ({ ...section, notes: [...section.notes, note] }));
  return ok({ ...read.value, sections, notes: [...read.value.notes, note] });
}

/** A file of results, fixtures or standings, as text or xlsx. It is recognised by its content alone. */
export async function readSheet(bytes: Uint8Array, context: ReadContext): Promise<Read> {
  if (bytes.length > READ_LIMITS.bytes) return fail({ code: 'too-large', limit: 'bytes' });
  if (startsWith(bytes, COMPOUND_FILE)) {
    const isWordDocument = new TextDecoder('utf-16le').decode(bytes).includes('WordDocument');
    return fail({ code: isWordDocument ? 'not-text' : 'old-spreadsheet' });
  }
  if (!startsWith(bytes, ZIP)) {
    const { decodeText } = await import('../decode-text');
    const text = decodeText(bytes);
    const line = looksLikeText(text) ? strayLine(bytes) : null;
    return line === null ? readText(text, context) : fail({ code: 'mixed-encoding', line });
  }
  const { readWorkbook } = await import('./grid/workbook');
  const sheets = await readWorkbook(bytes);
  return sheets.ok ? readSheets(sheets.value, context) : sheets;
}
