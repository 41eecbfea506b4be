import type { TextField } from '../../../core/league/table-layout';
import { textEnd } from '../fields';

/** The clubs' records, all of one length. */
export type Records = readonly Uint8Array[];

/** Some bytes of the record. */
export interface Span {
  readonly offset: number;
  readonly size: number;
}

export function byteColumn(records: Records, at: number): number[] {
  return records.map((record) => record[at] ?? 0);
}

export function isZeroColumn(records: Records, at: number): boolean {
  return !records.some((record) => record[at]);
}

export function overlaps(spans: readonly Span[], { offset, size }: Span): boolean {
  return spans.some((span) => span.offset < offset + size && offset < span.offset + span.size);
}

export function textSpans(texts: readonly TextField[]): Span[] {
  return texts.map((text) => ({ offset: text.offset, size: textEnd(text) - text.offset }));
}
