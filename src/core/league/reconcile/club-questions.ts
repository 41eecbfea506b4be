import { addClub, changeClub, rememberSpelling } from '../clubs';
import type { League } from '../league';
import type { ListedMatch } from '../listing';
import { clubFinder } from '../names/club-finder';
import { clubKey } from '../names/club-identity';
import { nameMatcher, nearMiss } from '../names/near-miss';

/** A name in a file that only the user can place. */
export interface ClubQuestion {
  readonly name: string;
  /** The clubs it could be. */
  readonly candidates: readonly string[];
  readonly suggestion: string | null;
}

export type ClubAnswer = { readonly sameAs: string } | 'new' | 'skip';

/** The first spelling of each club. */
export function distinctNames(names: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of new Set(names)) if (!spellings.has(clubKey(name))) spellings.set(clubKey(name), name);
  return [...spellings.values()];
}

/** The share of these names that are the league's clubs; a near miss counts for a little less. */
export function familiarity(league: League, names: readonly string[]): number {
  const find = clubFinder(league);
  const matcher = nameMatcher(league.clubs.map((club) => club.name));
  const weight = (name: string): number =>
    find(name) === undefined ? 0.9 * Number(matcher.meanings(name).length > 0) : 1;
  return names.reduce((sum, name) => sum + weight(name), 0) / Math.max(1, names.length);
}

/** For a held league: every name that it does not know. In a table, a club that is listed already cannot be it. */
export function unknownClubs(league: League, names: readonly string[], isTable: boolean): ClubQuestion[] {
  const find = clubFinder(league);
  const listed = new Set(isTable ? names.map(find) : []);
  const candidates = league.clubs.filter((club) => !listed.has(club.id)).map((club) => club.name);
  return names
    .filter((name) => find(name) === undefined)
    .map((name) => ({ name, candidates, suggestion: nearMiss(name, candidates) }));
}

/** For a new league: names that may be another spelling of an earlier one, as the two never meet or share a round. */
export function possibleTwins(names: readonly string[], matches: readonly ListedMatch[]): ClubQuestion[] {
  const spellings = new Map(names.map((name) => [clubKey(name), name]));
  const occasions = new Map<string, Set<string>>();
  for (const { home, away, round, line } of matches) {
    for (const spelling of [home, away]) {
      const seen = occasions.get(spelling) ?? new Set();
      occasions.set(spelling, seen.add(round === null ? `line ${line} ${home}` : `round ${round}`));
    }
  }
  const byClub = new Map(names.map((name) => [name, new Set<string>()]));
  for (const [spelling, seen] of occasions) {
    const club = byClub.get(spellings.get(clubKey(spelling)) ?? '');
    for (const occasion of seen) club?.add(occasion);
  }

  const settled: string[] = [];
  return names.flatMap((name) => {
    const own = [...(byClub.get(name) ?? [])];
    const candidates = settled.filter((other) => !own.some((occasion) => byClub.get(other)?.has(occasion)));
    const suggestion = nearMiss(name, candidates);
    if (suggestion !== null) return [{ name, candidates, suggestion }];
    settled.push(name);
    return [];
  });
}

/** Adds the clubs that the user called new, and remembers the spellings that they confirmed. */
export function applyAnswers(league: League, answers: ReadonlyMap<string, ClubAnswer>): League {
  let answered = league;
  for (const [name, answer] of answers) {
    if (answer === 'new') answered = addClub(answered, name);
    const club = typeof answer === 'object' ? clubFinder(answered)(answer.sameAs) : undefined;
    if (club !== undefined) answered = changeClub(answered, club, (held) => rememberSpelling(held, name));
  }
  return answered;
}
