import { clubNames, isDecided, type League, type Match, type Outcome, pairingKey } from '../league';
import { LIMITS } from '../limits';
import type { ListedMatch } from '../listing';
import { isSameOutcome, putMatches } from '../matches';
import { roundToEnter } from '../rounds';
import { type Earlier, settleEarlierResults } from './earlier-results';
import { facing, findHeld } from './find-held';
import { type IncomingMatch, placeClubs, type Refusal } from './incoming';
import { roundBook } from './round-book';

export interface MergeOptions {
  readonly earlier?: Earlier | null;
  /** Where matches that name no round begin. */
  readonly firstRound?: number | null;
}

export interface MergedResults {
  readonly league: League;
  /** New results and fixtures, and changes of date or ground. */
  readonly added: readonly Match[];
  readonly corrected: readonly { readonly before: Match; readonly after: Match }[];
  /** Results that were hidden in the opening totals. */
  readonly restored: readonly Match[];
  readonly unchanged: number;
  readonly refusals: readonly Refusal[];
  /** Where the rounds had to be inferred, the one they begin at. */
  readonly inferredFrom: number | null;
  readonly assumedEarlier: Earlier | null;
}

function outcomeOf(match: Outcome): Outcome {
  return match.score ? { status: match.status, score: match.score } : { status: match.status, score: null };
}

/** A list never takes a result away, nor the fact that it was awarded, nor a date that it does not give. */
function updated(held: Match, match: IncomingMatch): Match {
  const saysLess = match.status === 'scheduled' || (isDecided(held) && !isDecided(match));
  const keepsOutcome = saysLess || (held.status === 'awarded' && `${held.score}` === `${match.score}`);
  return {
    ...held,
    ...outcomeOf(keepsOutcome ? held : match),
    date: match.date ?? held.date,
    time: match.time ?? held.time,
    ground: match.ground ?? held.ground,
  };
}

function firstRoundFor(league: League, fresh: readonly IncomingMatch[]): number {
  const hidden = (league.opening?.rows.reduce((sum, row) => sum + (row.played ?? 0), 0) ?? 0) / 2;
  const isWholeSeason = hidden > league.clubs.length && fresh.filter(isDecided).length >= hidden;
  return isWholeSeason ? 1 : roundToEnter(league);
}

/** Gives each new match its round, and refuses those that do not fit in it. */
function placeInRounds(
  league: League,
  fresh: readonly IncomingMatch[],
  firstRound: number,
): [Map<Match, ListedMatch>, Refusal[]] {
  const nameOf = clubNames(league);
  const rounds = roundBook(league.matches, firstRound);
  const taken = new Set(league.matches.map(pairingKey));
  const unnumbered = fresh.filter((match) => match.round === null);
  if (unnumbered.every((match) => match.date))
    unnumbered.sort((a, b) => Date.parse(a.date ?? '') - Date.parse(b.date ?? ''));

  const placed = new Map<Match, ListedMatch>();
  const refusals: Refusal[] = [];
  for (const incoming of [...fresh.filter((match) => match.round !== null), ...unnumbered]) {
    const { home, away, date, time, ground, listed } = incoming;
    const match = {
      round: incoming.round ?? rounds.inferRound(incoming),
      home,
      away,
      ...outcomeOf(incoming),
      date,
      time,
      ground,
    };
    const busy = rounds.busyClub(match.round, match);
    if (taken.has(pairingKey(match))) refusals.push({ listed, reason: 'repeated' });
    else if (busy !== undefined) refusals.push({ listed, reason: 'twice-in-round', club: nameOf(busy) });
    else if (match.round > LIMITS.rounds || taken.size >= LIMITS.matches)
      refusals.push({ listed, reason: 'too-many' });
    else {
      rounds.book(match);
      taken.add(pairingKey(match));
      placed.set(match, listed);
    }
  }
  return [placed, refusals];
}

/** Merges listed matches into a league. Merging the same list again changes nothing. */
export function mergeResults(
  league: League,
  listed: readonly ListedMatch[],
  options: MergeOptions = {},
): MergedResults {
  const [incoming, unplaced] = placeClubs(league, listed);
  const found = findHeld(league, incoming);
  const updates = [...found]
    .map(([match, before]) => ({ before, after: updated(before, facing(match, before)) }))
    .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
  const corrected = updates.filter(({ before, after }) => isDecided(before) && !isSameOutcome(before, after));

  const fresh = incoming.filter((match) => !found.has(match));
  const firstRound = options.firstRound ?? firstRoundFor(league, fresh);
  const [placed, misfits] = placeInRounds(league, fresh, firstRound);
  const earlier = settleEarlierResults(league, [...placed.keys()], options.earlier ?? null);
  const accepted = [...placed.keys()].filter((match) => !earlier.refused.has(match));
  const refusedEarlier = [...placed].flatMap(([match, source]) => {
    const reason = earlier.refused.get(match);
    return reason ? [{ listed: source, reason }] : [];
  });

  const changed = [...updates.map(({ after }) => after), ...accepted];
  const notNew = new Set([...corrected.map(({ after }) => after), ...earlier.restored]);
  return {
    league: changed.length === 0 ? league : putMatches({ ...league, opening: earlier.opening }, changed),
    added: changed.filter((match) => !notNew.has(match)),
    corrected,
    restored: [...earlier.restored],
    unchanged: found.size - updates.length,
    refusals: [...unplaced, ...misfits, ...refusedEarlier].sort((a, b) => a.listed.line - b.listed.line),
    inferredFrom: fresh.some((match) => match.round === null) ? firstRound : null,
    assumedEarlier: earlier.assumed,
  };
}
