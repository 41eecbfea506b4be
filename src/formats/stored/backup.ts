import { fail as damaged, object, string, unknown } from 'banditypes';
import { fail, ok, type Result } from '../../core/result';
import { byKey, orNull, parseOrNull, unpacked, wholeNumber } from '../schema';
import { type Preferences, parsePreferences } from './preferences';

const FORMAT = 'salao-backup';
const VERSION = 2;

export const BACKUP_LIMIT_BYTES = 200_000_000;

export interface Backup {
  readonly createdAt: number;
  /** Null in a file that rescues a single document. */
  readonly preferences: Preferences | null;
  /** Stored documents by key, each in its own envelope, so that they migrate as stored ones do. */
  readonly documents: Readonly<Record<string, unknown>>;
}

export type BackupProblem = 'not-a-backup' | 'damaged' | 'newer';

const schema = object({
  version: wholeNumber(1, VERSION),
  createdAt: wholeNumber(0, 8e15),
  preferences: orNull((given) => parsePreferences(given ?? damaged())),
  documents: byKey(string(), unknown()),
});

/** A league goes in as plain JSON, and whoever restores it must not go on counting this device's saves. */
function portable(document: unknown): unknown {
  const { device: _, ...data } = Object(Object(document).data);
  return data.league ? { ...Object(document), data: { ...data, league: unpacked(data.league) } } : document;
}

export function makeBackup(backup: Backup): string {
  const documents = Object.entries(backup.documents).map(([key, document]) => [key, portable(document)]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    ...backup,
    documents: Object.fromEntries(documents),
  });
}

export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${FORMAT}"`);
}

export function parseBackup(text: string): Result<Backup, BackupProblem> {
  if (!isBackup(text)) return fail('not-a-backup');
  let json: { version?: unknown };
  try {
    json = JSON.parse(text);
  } catch {
    return fail('damaged');
  }
  if (typeof json.version === 'number' && json.version > VERSION) return fail('newer');
  const backup = parseOrNull(schema, json);
  return backup ? ok(backup) : fail('damaged');
}
