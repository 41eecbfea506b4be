import { isDecided, type League, type Match, type Pairing } from './league';
import { notTakenOut, openingLedger, takenOut } from './opening-ledger';
import { pairingKey } from './pairings';

/** The opening totals once these matches have lost their results: those that were taken out of them go back. */
function openingWith(league: League, cleared: readonly Match[]): League['opening'] {
  const returning = cleared.filter(({ inOpening }) => inOpening);
  if (returning.length === 0) return league.opening;
  const ledger = openingLedger(league);
  returning.forEach(ledger.putBack);
  return ledger.rest();
}

/** Replaces the matches with the same pairing and adds the others. */
export function putMatches(league: League, matches: readonly Match[]): League {
  // A long season has too many matches to spell a key for each, so those of other rounds stand for themselves.
  const rounds = new Set(matches.map(({ round }) => round));
  const byKey = new Map<string | Match, Match>();
  for (const match of league.matches) byKey.set(rounds.has(match.round) ? pairingKey(match) : match, match);
  const cleared: Match[] = [];
  for (const match of matches) {
    const old = byKey.get(pairingKey(match));
    if (old && !isDecided(match)) cleared.push(old);
    byKey.set(
      pairingKey(match),
      !isDecided(match) ? notTakenOut(match) : old?.inOpening ? takenOut(match) : match,
    );
  }
  return { ...league, matches: [...byKey.values()], opening: openingWith(league, cleared) };
}

export function removeMatches(league: League, pairings: readonly Pairing[]): League {
  const keys = new Set(pairings.map(pairingKey));
  const isRemoved = (match: Match): boolean => keys.has(pairingKey(match));
  const removed = league.matches.filter(isRemoved);
  if (removed.length === 0) return league;
  return {
    ...league,
    matches: league.matches.filter((match) => !isRemoved(match)),
    opening: openingWith(league, removed),
  };
}
