import type { Day } from '../../days';
import { inPlayingOrder } from '../form';
import { involves, isDecided, type League, type Match } from '../league';
import { putMatches } from '../matches';
import { isSamePairing, pairingKey } from '../pairings';

/** Our match that was left over and has been played in between, if its round and date still put it before our latest. */
export function lateResult(before: League, after: League): Match | null {
  const { ourClub } = after;
  if (ourClub === null || before === after) return null;
  const waited = new Map(
    before.matches
      .filter((match) => involves(match, ourClub))
      .map((match) => [pairingKey(match), !isDecided(match)]),
  );
  const played = inPlayingOrder(
    after.matches.filter(({ status }) => status === 'played'),
    ourClub,
  );
  const late = played.findLast((match) => waited.get(pairingKey(match)));
  const latest = played.at(-1);
  return late && latest && waited.get(pairingKey(latest)) === false ? late : null;
}

/** The kick-off was that of the day on which it was called off, so it goes. */
export function playedOn(league: League, late: Match, date: Day): League {
  const stored = league.matches.filter((match) => isSamePairing(match, late));
  return putMatches(
    league,
    stored.map((match) => ({ ...match, date, time: null })),
  );
}
