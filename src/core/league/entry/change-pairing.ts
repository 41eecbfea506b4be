import { type ClubId, involves, isDecided, type League, type Match, type Pairing, UNPLAYED } from '../league';
import { putMatches } from '../matches';
import { isSamePairing } from '../pairings';
import { withScorers } from '../scorers/sides';

function clubsOnlyIn(pairing: Pairing, other: Pairing): ClubId[] {
  return [pairing.home, pairing.away].filter((club) => !involves(other, club));
}

/** The round's other matches that lose a club to the new pairing, each with the club that it frees in its place. */
export function exchangedMatches(league: League, old: Pairing, wanted: Pairing): Map<Match, Match> {
  const [coming, going] = [clubsOnlyIn(wanted, old), clubsOnlyIn(old, wanted)];
  const inPlaceOf = (club: ClubId): ClubId => going[coming.indexOf(club)] ?? club;
  return new Map(
    league.matches
      .filter((match) => match.round === old.round && coming.some((club) => involves(match, club)))
      .map((match) => [
        match,
        withScorers({ ...match, home: inPlaceOf(match.home), away: inPlaceOf(match.away) }, match.scorers),
      ]),
  );
}

/** The league with other clubs in one match, which is left unplayed. Null if one of them has a result in that round. */
export function withPairingChanged(league: League, old: Pairing, wanted: Pairing): League | null {
  const isOld = (match: Match): boolean => isSamePairing(match, old);
  // Through `putMatches`, a result that came from the opening totals goes back into them.
  const cleared = putMatches(
    league,
    league.matches.filter(isOld).map((match) => ({ ...match, ...UNPLAYED })),
  );
  const exchanged = exchangedMatches(cleared, old, wanted);
  if ([...exchanged.keys()].some(isDecided)) return null;
  const { home, away } = wanted;
  const matches = cleared.matches.map((match) =>
    isOld(match) ? { ...match, home, away } : (exchanged.get(match) ?? match),
  );
  return { ...cleared, matches };
}
