import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ok, type Result } from '../../core/result';
import {
  type DocumentKind,
  type Envelope,
  makeEnvelope,
  nextEnvelope,
  parseEnvelope,
  type Unreadable,
} from '../../formats/stored/document';
import type { Environment } from '../environment';
import { createTroubles, type Troubles } from './troubles';

export interface StoredDocument<Data> {
  /** Null until something is stored. */
  readonly data: ReadonlySignal<Data | null>;
  /** Settles after the first read, whatever came of it. */
  readonly loaded: Promise<void>;
  /**
   * Runs a pure function on the latest stored data inside one transaction, and shows the result once it is committed.
   * Returning its argument changes nothing. If storage fails, the user is asked whether to try again, unless `quiet`.
   */
  change(edit: (current: Data | null) => Data | null, options?: { quiet: true }): Promise<boolean>;
}

export interface Documents {
  readonly troubles: Troubles;
  open<Data>(key: string, kind: DocumentKind<Data>): StoredDocument<Data>;
  keys(): Promise<string[]>;
  remove(key: string): Promise<void>;
  /** Shows, in every tab, a document that was written straight to storage. */
  refresh(key: string): Promise<void>;
  /** Calls back with the key of each document that this or another tab writes. */
  onChange(listener: (key: string) => unknown): void;
}

type Parsed<Data> = Result<Envelope<Data> | null, Unreadable>;

export function createDocuments({ storage, tabs, now }: Environment): Documents {
  const troubles = createTroubles();
  const opened = new Map<string, { document: unknown; reload(): Promise<void> }>();
  const listeners: ((key: string) => unknown)[] = [];
  const announce = (key: string): Promise<unknown> => Promise.all(listeners.map((listener) => listener(key)));
  tabs.listen((key) => {
    opened.get(key)?.reload();
    announce(key);
  });

  function create<Data>(key: string, kind: DocumentKind<Data>): StoredDocument<Data> {
    const held = signal<Envelope<Data> | null>(null);

    function read(stored: unknown): Parsed<Data> {
      if (stored === undefined) return ok(null);
      const known = held.peek();
      const { schema, revision }: Record<string, unknown> = Object(stored);
      // Reusing what is held spares validating a long season on every write, and keeps its identity.
      return known && known.schema === schema && known.revision === revision
        ? ok(known)
        : parseEnvelope(stored, kind);
    }

    function show(parsed: Parsed<Data>, stored: unknown): void {
      troubles.setUnreadable(key, parsed.ok ? null : { key, why: parsed.problem, stored });
      if (parsed.ok) held.value = parsed.value;
    }

    async function reload(): Promise<void> {
      await storage.get(key).then((stored) => show(read(stored), stored), troubles.reportUnavailable);
    }

    function edited(
      before: Envelope<Data> | null,
      edit: (current: Data | null) => Data | null,
    ): Envelope<Data> | null {
      const data = edit(before?.data ?? null);
      if (data === null || data === before?.data) return before;
      return nextEnvelope(before, data, kind, now());
    }

    const toStored = (envelope: Envelope<Data> | null): unknown =>
      envelope ? makeEnvelope(envelope, kind) : undefined;

    const change: StoredDocument<Data>['change'] = async (edit, options) => {
      let parsed = ok(null) as Parsed<Data>;
      let found: unknown;
      try {
        await storage.update(key, (stored) => {
          found = stored;
          parsed = read(stored);
          if (!parsed.ok) return stored;
          const after = edited(parsed.value, edit);
          parsed = ok(after);
          return toStored(after);
        });
      } catch (error) {
        // This also tells a bug in `edit` from a failure of storage: the bug throws again here.
        const unsaved = edited(held.peek(), edit);
        if (options?.quiet) return false;
        const why = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
        return (await troubles.askToRetry({ key, why, stored: toStored(unsaved) })) && change(edit);
      }
      show(parsed, found);
      tabs.tell(key);
      announce(key);
      return parsed.ok;
    };

    const document = { data: computed(() => held.value?.data ?? null), loaded: reload(), change };
    opened.set(key, { document, reload });
    return document;
  }

  async function refresh(key: string): Promise<void> {
    await opened.get(key)?.reload();
    tabs.tell(key);
    await announce(key);
  }

  return {
    troubles,
    open: <Data>(key: string, kind: DocumentKind<Data>) =>
      (opened.get(key)?.document as StoredDocument<Data> | undefined) ?? create(key, kind),
    keys: async () => (await storage.keys().catch(() => troubles.reportUnavailable())) ?? [],
    onChange: (listener) => listeners.push(listener),
    refresh,
    remove: (key) => storage.remove(key).then(() => refresh(key)),
  };
}
