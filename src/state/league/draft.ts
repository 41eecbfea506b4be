import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Pairing, pairingKey } from '../../core/league/league';
import type { TypedMatch } from '../../core/league/round-entry';
import { DRAFT_KEY_PREFIX, draftKind } from '../../formats/draft-documents';
import type { Documents } from '../documents';

/** What was typed into a league's rounds and not saved yet. It outlives a reload. */
export interface Draft {
  readonly matches: ReadonlySignal<readonly TypedMatch[]>;
  type(match: TypedMatch): Promise<void>;
  forget(pairings: readonly Pairing[]): Promise<void>;
}

type Edit = (matches: readonly TypedMatch[]) => readonly TypedMatch[];

export function createDraft(documents: Documents, leagueKey: string): Draft {
  const document = documents.open(DRAFT_KEY_PREFIX + leagueKey, draftKind);
  // A keystroke shows at once, and stays on screen even if storage refuses it. Each edit can safely apply twice.
  const unstored = signal<readonly Edit[]>([]);
  const applied = (edits: readonly Edit[], matches: readonly TypedMatch[] | null): readonly TypedMatch[] =>
    edits.reduce((edited, edit) => edit(edited), matches ?? []);

  async function apply(edit: Edit): Promise<void> {
    const edits = [...unstored.peek(), edit];
    unstored.value = edits;
    if (await document.change((matches) => applied(edits, matches), { quiet: true })) {
      unstored.value = unstored.peek().filter((other) => !edits.includes(other));
    }
  }

  return {
    matches: computed(() => applied(unstored.value, document.data.value)),
    type: (match) =>
      apply((matches) => [
        ...new Map([...matches, match].map((typed) => [pairingKey(typed), typed])).values(),
      ]),
    forget(pairings) {
      const keys = new Set(pairings.map(pairingKey));
      return apply((matches) => matches.filter((match) => !keys.has(pairingKey(match))));
    },
  };
}
