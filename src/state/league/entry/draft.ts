import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { typingAfter } from '../../../core/league/entry/follow-draft';
import type { TypedMatch } from '../../../core/league/entry/round-entry';
import type { League, Pairing } from '../../../core/league/league';
import { pairingKey } from '../../../core/league/pairings';
import { DRAFT_KEY_PREFIX, type DraftEdit, draftKind, parseDraftEdits } from '../../../formats/stored/draft';
import type { App } from '../../app';
import { steadyList } from './steady-list';

/** What was typed into a league's rounds and not saved yet. It outlives a reload. */
export interface Draft {
  readonly matches: ReadonlySignal<readonly TypedMatch[]>;
  type(match: TypedMatch): Promise<void>;
  /** Forgets the matches that `pick` chooses among those typed. */
  forget(pick: (typed: readonly TypedMatch[]) => readonly Pairing[]): Promise<void>;
  /** Keeps the typing in step with a change to the league. Gives the function that brings back what the change made void. */
  follow(before: League, after: League): () => Promise<void>;
}

/** Applying the same edits twice gives the same draft. */
function edited(matches: readonly TypedMatch[] | null, edits: readonly DraftEdit[]): TypedMatch[] {
  const byKey = new Map(matches?.map((match) => [pairingKey(match), match]));
  for (const edit of edits) {
    if (typeof edit === 'string') byKey.delete(edit);
    else byKey.set(pairingKey(edit), edit);
  }
  return [...byKey.values()];
}

export function createDraft({ documents, scratch }: App, leagueKey: string): Draft {
  const key = DRAFT_KEY_PREFIX + leagueKey;
  const document = documents.open(key, draftKind);
  // A keystroke shows at once, and stays even if storage is slow or refuses it.
  const unstored = signal(parseDraftEdits(scratch.read(key)));
  unstored.subscribe((edits) => scratch.write(key, edits));

  async function apply(more: readonly DraftEdit[]): Promise<void> {
    const edits = [...unstored.peek(), ...more];
    unstored.value = edits;
    const isStored = await document.change((stored) => edited(stored, edits), { quiet: true });
    // A later call has taken these edits over, and will clear them with its own.
    if (isStored && unstored.peek() === edits) unstored.value = [];
  }
  if (unstored.peek().length > 0) apply([]);

  const matches = steadyList(() => edited(document.data.value, unstored.value));
  return {
    matches,
    type: (match) => apply([match]),
    async forget(pick) {
      await document.loaded;
      const keys = pick(matches.peek()).map(pairingKey);
      if (keys.length > 0) await apply(keys);
    },
    follow(before, after) {
      const madeVoid = document.loaded.then(() => {
        const fates = matches.peek().map((typed) => ({ typed, fate: typingAfter(typed, before, after) }));
        const edits = fates
          .filter(({ typed, fate }) => fate !== typed)
          .flatMap(({ typed, fate }) => [pairingKey(typed), ...(typeof fate === 'string' ? [] : [fate])]);
        if (edits.length > 0) apply(edits);
        return fates.flatMap(({ typed, fate }) => (fate === 'void' ? [typed] : []));
      });
      return async () => {
        const typed = await madeVoid;
        if (typed.length > 0) await apply(typed);
      };
    },
  };
}

/** The text of a box, which outlives closing its sheet and reloading the page. */
export function keptText({ scratch }: App, name: string): Signal<string> {
  const key = DRAFT_KEY_PREFIX + name;
  const text = signal(String(scratch.read(key) ?? ''));
  text.subscribe((typed) => scratch.write(key, typed));
  return text;
}
