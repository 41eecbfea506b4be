import { isRecord } from '../../core/record';

/** A value's texts in order, however they are nested. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.replace(/\s+/g, ' ')];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** A JSON list of objects as the table that it is, under its keys. Any other text is left as it is. */
export function tableOfJson(text: string): string {
  if (!/^\s*[[{]/.test(text.slice(0, 100))) return text;
  try {
    const json: unknown = JSON.parse(text);
    const items = (Array.isArray(json) ? json : Object.values(json as object).flat()).filter(isRecord);
    const keys = Object.keys(items[0] ?? {}).filter((key) => textsIn(items[0]?.[key]).length > 0);
    if (keys.length === 0) return text;
    const rows = items.map((item) => keys.map((key) => textsIn(item[key]).join(' · ')));
    return [keys, ...rows].map((cells) => cells.join('\t')).join('\n');
  } catch {
    return text;
  }
}

/** A file's text. That of an xlsx file is the rows of its sheets, with tabs between the cells. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  const sheets = isZip ? await (await import('../results/grid/workbook')).readWorkbook(bytes) : null;
  if (!sheets?.ok) return (await import('../decode-text')).decodeText(bytes);
  return sheets.value.flatMap(({ rows }) => rows.map(({ cells }) => cells.join('\t'))).join('\n');
}
