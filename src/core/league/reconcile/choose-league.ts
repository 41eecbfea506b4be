import { factsOf } from '../history/facts';
import { isSameLeague, timesPlayed } from '../history/history';
import { OPENING_KEY } from '../history/subjects';
import { isDecided, type League } from '../league';
import type { ListedMatch } from '../listing';
import { reachedRound } from '../rounds';
import { alignedWith } from './align-clubs';
import { familiarity } from './club-questions';
import { asListed } from './results/incoming';
import { mergeResults } from './results/merge-results';
import { type Import, namesIn } from './source';
import { compareTable, placeTable } from './table/compare-table';
import { hasSameFigures } from './versions';

/** Enough of a source's names for it to be about a league's clubs, when people shorten and misspell them. */
const FAMILIAR = 0.45;

function shareKnown(league: League, results: readonly ListedMatch[]): number {
  return results.length > 2 ? mergeResults(league, results).known / results.length : 0;
}

/** Whether the league already holds what the source says, which tells one season of the same clubs from another. */
function alreadyHolds(league: League, source: Import): boolean {
  if (source.kind === 'table')
    return compareTable(league, placeTable(league, source.table)).verdict === 'same';
  if ('league' in source && source.league.season !== '') return source.league.season === league.season;
  return (
    shareKnown(
      league,
      ('league' in source ? asListed(source.league) : source.results.matches).filter(isDecided),
    ) > 0.7
  );
}

/** Whether two leagues that were made apart are one season: they began from one table, or agree on nearly all results. */
function areTwins(mine: League, other: League): boolean {
  const theirs = alignedWith(mine, other);
  const [own, given] = [mine, theirs].map((league) => factsOf(league).get(OPENING_KEY)?.value);
  if (timesPlayed(mine) === 0 || timesPlayed(theirs) === 0) return false;
  if ((own !== undefined && own === given) || hasSameFigures(mine, theirs)) return true;
  const reached = Math.min(reachedRound(mine), reachedRound(theirs));
  const shared = (league: League): ListedMatch[] =>
    asListed(league).filter((match) => isDecided(match) && (match.round ?? 0) <= reached);
  return Math.max(shareKnown(mine, shared(theirs)), shareKnown(theirs, shared(mine))) >= 0.9;
}

/** A cup has no single table, and a whole league and a whole cup are never versions of each other. */
export function mayGoInto(source: Import, { cup }: League): boolean {
  if (source.kind === 'results') return true;
  return Boolean(cup) === ('league' in source && Boolean(source.league.cup));
}

/** Clubs meet in both a league and a cup. A stage or a shoot-out tells of a cup, and a table of a league. */
function suits(source: Import, { cup }: League): boolean {
  if (source.kind !== 'results') return true;
  const isOfCup = source.results.matches.some((match) => match.stage ?? (match.score && match.penalties));
  return isOfCup ? Boolean(cup) : !(cup && source.official);
}

/** The version of this very league that is held, if the source says which league it is. */
export function sameLeagueAmong<Held extends { readonly league: League }>(
  source: Import,
  held: readonly Held[],
): Held | undefined {
  if (!('league' in source) || source.league.id === '') return undefined;
  return (
    held.find(({ league }) => league.id === source.league.id) ??
    held.find(({ league }) => isSameLeague(league, source.league))
  );
}

/** The league that a source belongs to: itself, else one with its clubs that holds it already, else the first with its clubs. */
export function likelyTarget<Held extends { readonly league: League }>(
  source: Import,
  held: readonly Held[],
): Held | undefined {
  const same = sameLeagueAmong(source, held);
  if (same) return same;
  const names = namesIn(source);
  const likely = held
    .filter(({ league }) => mayGoInto(source, league))
    .map((candidate) => ({ candidate, share: familiarity(candidate.league, names) }))
    .filter(({ share }) => share >= FAMILIAR)
    .sort(
      (a, b) =>
        Number(suits(source, b.candidate.league)) - Number(suits(source, a.candidate.league)) ||
        b.share - a.share,
    )
    .map(({ candidate }) => candidate);
  // The same clubs play other seasons and in other age groups, so a league that says it is another needs proof.
  if ('league' in source && source.league.id !== '')
    return likely.find(({ league }) => areTwins(league, source.league));
  return (likely.length > 1 && likely.find(({ league }) => alreadyHolds(league, source))) || likely[0];
}
