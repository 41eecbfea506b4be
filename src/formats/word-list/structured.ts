import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { isRecord } from '../../core/record';
import { fail, ok, type Result } from '../../core/result';
import { splitLines } from '../text';

/** The first fault in a text that begins as JSON does. */
export interface BrokenJson {
  readonly cause: 'cut-short' | 'comma' | 'colon' | 'quotes' | 'unexpected';
  readonly line: number;
  readonly column: number;
}

/** A list may also begin with "[Frutas]", "[x] maçã" or "['maçã',", which are read as text. */
const JSON_START = /^\s*(?:\[\s*){0,9}(?:\[\s*"|\{\s*(?:["']|\w+\s*:))/;

/** Around JSON that was copied from a chat or a page: a code fence, or lines of comment. */
const WRAPPING = /^[ \t]*(?:```|#|\/\/).*/gm;

const CAUSES: Readonly<Record<string, BrokenJson['cause']>> = {
  CommaExpected: 'comma',
  ColonExpected: 'colon',
  UnexpectedEndOfString: 'quotes',
  PropertyNameExpected: 'quotes',
  InvalidSymbol: 'quotes',
};

/** Comments and a comma after the last item are harmless, so they pass. */
function parseJson(text: string): Result<unknown, BrokenJson> {
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(text, errors, { allowTrailingComma: true });
  } catch {
    // It is nested deeper than the stack goes.
    return fail({ cause: 'unexpected', line: 1, column: 1 });
  }
  const [first] = errors;
  if (!first) return ok(json);
  const before = splitLines(`${text.slice(0, first.offset)}.`);
  const isAtEnd =
    text.slice(first.offset + first.length).trim() === '' && !/[\]}]\s*$/.test(text.slice(first.offset));
  return fail({
    cause: isAtEnd ? 'cut-short' : (CAUSES[printParseErrorCode(first.error)] ?? 'unexpected'),
    line: before.length,
    column: before.at(-1)?.length ?? 1,
  });
}

/** A value's texts in order, however they are nested. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.replace(/\s+/g, ' ')];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** A JSON list of texts as lines, and one of objects as a table under their keys. Any other text is left as it is. */
export function linesOfJson(text: string): Result<string, BrokenJson> {
  if (!JSON_START.test(text.slice(0, 1_000).replace(WRAPPING, ''))) return ok(text);
  const json = parseJson(text.replace(WRAPPING, ''));
  if (!json.ok) return json;
  const { value } = json;
  if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
    return ok(textsIn(value).join('\n'));
  const items = (Array.isArray(value) ? value : Object.values(value as object).flat()).filter(isRecord);
  const keys = Object.keys(items[0] ?? {}).filter((key) => textsIn(items[0]?.[key]).length > 0);
  const rows = items.map((item) => keys.map((key) => textsIn(item[key]).join(' · ')));
  return ok(keys.length === 0 ? text : [keys, ...rows].map((cells) => cells.join('\t')).join('\n'));
}

/** A file's text. That of an xlsx file is the rows of its sheets, with tabs between the cells. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  const sheets = isZip ? await (await import('../results/grid/workbook')).readWorkbook(bytes) : null;
  if (!sheets?.ok) return (await import('../decode-text')).decodeText(bytes);
  return sheets.value.flatMap(({ rows }) => rows.map(({ cells }) => cells.join('\t'))).join('\n');
}
