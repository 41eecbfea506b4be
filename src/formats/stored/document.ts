import { fail, ok, type Result } from '../../core/result';

/** A kind of stored document. When its shape changes, `schema` rises and `parse` migrates the older ones. */
export interface DocumentKind<Data> {
  readonly schema: number;
  parse(data: unknown, schema: number): Data | null;
  /** What is stored, where that is not the data itself. */
  make?(data: Data): unknown;
}

export interface Envelope<Data> {
  readonly schema: number;
  /** Rises with every write, so a tab knows whether what it holds is current. */
  readonly revision: number;
  readonly data: Data;
}

export type Unreadable = 'newer' | 'corrupt';

export function parseEnvelope<Data>(
  stored: unknown,
  kind: DocumentKind<Data>,
): Result<Envelope<Data>, Unreadable> {
  const { schema, revision, data }: Record<string, unknown> = Object(stored);
  if (typeof schema !== 'number') return fail('corrupt');
  if (schema > kind.schema) return fail('newer');
  const parsed = kind.parse(data, schema);
  if (parsed === null || typeof revision !== 'number') return fail('corrupt');
  return ok({ schema: kind.schema, revision, data: parsed });
}

/** A document that is new starts from the clock, so that it cannot pass for a removed one that another tab holds. */
export function nextEnvelope<Data>(
  before: Envelope<Data> | null,
  data: Data,
  kind: DocumentKind<Data>,
  now: Date,
): Envelope<Data> {
  return { schema: kind.schema, revision: (before?.revision ?? now.getTime()) + 1, data };
}

export function makeEnvelope<Data>(envelope: Envelope<Data>, kind: DocumentKind<Data>): unknown {
  return { ...envelope, data: kind.make?.(envelope.data) ?? envelope.data };
}
