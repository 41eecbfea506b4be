import { memoized } from '../../../memoized';
import { remainingMatches } from '../../counted-matches';
import { type ClubId, clubNames, isDecided, type League, type Match } from '../../league';
import type { ListedMatch } from '../../listing';
import { clubFinder } from '../../names/club-finder';
import { clubKey } from '../../names/club-identity';
import { nameMatcher } from '../../names/near-miss';
import { roundToEnter } from '../../next-round';
import { reachedRound } from '../../rounds';

export interface SettledMatches {
  readonly matches: readonly ListedMatch[];
  /** The names that may still be any of several clubs, with those clubs. Each stands in one match only. */
  readonly open: ReadonlyMap<string, readonly string[]>;
}

/** The clubs that a name is, or may be short for. */
function clubsMeant(league: League): (name: string) => ClubId[] {
  const find = clubFinder(league);
  const matcher = nameMatcher(league.clubs.flatMap(({ name, aliases }) => [name, ...aliases]));
  return memoized((name) => {
    const club = find(name);
    return club === undefined
      ? [...new Set(matcher.meanings(name).flatMap((known) => find(known) ?? []))]
      : [club];
  });
}

function turned(match: ListedMatch): ListedMatch {
  const sides = { home: match.away, away: match.home };
  return match.score
    ? { ...match, ...sides, score: [match.score[1], match.score[0]] }
    : { ...match, ...sides };
}

/** Settles by the league's fixtures what a message leaves open: which "Juventude" played, and who was at home. */
export function settleByFixtures(league: League, listed: readonly ListedMatch[]): SettledMatches {
  const meant = clubsMeant(league);
  const isShort = (name: string): boolean => meant(name).length > 1;
  const isOpen = ({ home, away, sidesUnsure }: ListedMatch): boolean =>
    sidesUnsure || isShort(home) || isShort(away);
  if (!listed.some(isOpen)) return { matches: listed, open: new Map() };

  const nameOf = clubNames(league);
  const [reached, due] = [reachedRound(league), roundToEnter(league)];
  const pending = remainingMatches(league).sort((a, b) => a.round - b.round);
  const latest = league.matches.filter((match) => match.round === reached && isDecided(match));
  const fits = (match: ListedMatch, held: Match): boolean =>
    meant(match.home).includes(held.home) && meant(match.away).includes(held.away);

  function settled(match: ListedMatch): ListedMatch {
    const ways = match.sidesUnsure ? [match, turned(match)] : [match];
    const among = (matches: readonly Match[]): [ListedMatch, Match][] =>
      matches.flatMap((held) =>
        ways.flatMap((way): [ListedMatch, Match][] => (fits(way, held) ? [[way, held]] : [])),
      );
    const isShortened = isShort(match.home) || isShort(match.away);
    const expected = [
      among(league.matches.filter(({ round }) => round === match.round)),
      // The message may have been imported before.
      among(latest).filter(([way, held]) => `${way.score}` === `${held.score}`),
      among(pending.filter(({ round }) => round <= due)),
      isShortened ? [] : among(pending).slice(0, 1),
    ].find((found) => found.length > 0);
    const [only, other] = expected ?? [];
    if (!only || other) return match;
    const [way, held] = only;
    return {
      ...way,
      home: isShort(way.home) ? nameOf(held.home) : way.home,
      away: isShort(way.away) ? nameOf(held.away) : way.away,
      sidesUnsure: false,
    };
  }

  const matches = listed.map((match) => (isOpen(match) ? settled(match) : match));
  const uses = matches.flatMap(({ home, away }) => [home, away].filter(isShort).map(clubKey));
  const open = new Map<string, string[]>();
  // The same short name may be another club in each match, so each is asked about under a name of its own.
  const apart = (name: string, opponent: string): string => {
    if (!isShort(name)) return name;
    const isRepeated = uses.indexOf(clubKey(name)) !== uses.lastIndexOf(clubKey(name));
    const own = isRepeated ? `${name} (× ${opponent})` : name;
    open.set(own, meant(name).map(nameOf));
    return own;
  };
  return {
    matches: matches.map((match) => ({
      ...match,
      home: apart(match.home, match.away),
      away: apart(match.away, match.home),
    })),
    open,
  };
}
