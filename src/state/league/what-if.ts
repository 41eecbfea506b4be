import { type ReadonlySignal, signal } from '@preact/signals';
import { type TypedMatch, typedOutcome } from '../../core/league/entry/round-entry';
import { isDecided, type League, type Match } from '../../core/league/league';
import { pairingKey } from '../../core/league/pairings';
import { oncePer } from '../../core/memoized';
import type { OpenLeague } from './open-league';

/** Scores being tried, by pairing key. */
export type Tries = ReadonlyMap<string, TypedMatch>;

/** Results tried for one league. They are held in memory only, so they can never pass for real ones. */
export interface WhatIf {
  readonly tries: ReadonlySignal<Tries>;
  set(typed: TypedMatch): void;
  clear(): void;
}

export function createWhatIf(): WhatIf {
  const tries = signal<Tries>(new Map());
  return {
    tries,
    set(typed) {
      tries.value = new Map(tries.peek()).set(pairingKey(typed), typed);
    },
    clear() {
      tries.value = new Map();
    },
  };
}

/** The same one each time, so that a look at a club's page does not wipe out what was being tried. */
export const whatIfOf = oncePer<OpenLeague, WhatIf>(createWhatIf);

/** The league as the tries would leave it, and how many counted: not a half-typed one, nor one that has since been played. */
export function applyTries(league: League, tries: Tries): { league: League; count: number } {
  let count = 0;
  const matches = league.matches.map((match): Match => {
    const typed = isDecided(match) ? undefined : tries.get(pairingKey(match));
    const outcome = typed && typedOutcome(typed, 'played');
    if (!outcome?.ok || !isDecided(outcome.value)) return match;
    count++;
    return { ...match, ...outcome.value };
  });
  return { league: count === 0 ? league : { ...league, matches }, count };
}
