import { fail, ok, type Result } from '../../result';
import { earlyDoubt, earlyReading, seemsCounted } from '../brought-forward';
import { matchesAfterWithdrawals } from '../counted-matches';
import { gamesInHand, isCovered, mayBeLate } from '../games-in-hand';
import {
  involves,
  isDecided,
  type League,
  type Match,
  type Outcome,
  type Pairing,
  pairKey,
  type Schedule,
  UNPLAYED,
  UNSCHEDULED,
} from '../league';
import { LIMITS } from '../limits';
import { putMatches } from '../matches';
import { openingLedger, takenOut } from '../opening-ledger';
import { facing, isSameOutcome, outcomeOf, withOutcome } from '../outcomes';
import { isSameMeeting, isSamePairing, pairingKey } from '../pairings';
import { scorersOf, withScorers } from '../scorers/sides';
import { spellScorers } from '../scorers/versions';
import { withPairingChanged } from './change-pairing';
import { LEFT_OVER } from './score-keys';

/** A match as typed so far. Only matches that were touched have one, so saving leaves the others alone. */
export interface TypedMatch extends Pairing {
  readonly goals: readonly [home: string, away: string];
}

export interface EntryRow extends TypedMatch {
  readonly saved: Match | null;
  readonly changed: boolean;
}

export interface EntryProblem {
  readonly key: string;
  readonly side: 0 | 1;
  readonly code:
    | 'impossible-score'
    | 'left-over'
    | 'forfeit-not-won'
    | 'has-score'
    | 'club-has-result'
    | 'half-score'
    | 'twice-in-round'
    | 'not-in-opening'
    | 'too-many-matches';
}

export function goalsOf({ score }: Outcome): TypedMatch['goals'] {
  return score ? [String(score[0]), String(score[1])] : ['', ''];
}

/** The round's matches with what was typed laid over them, then the pairings not saved yet, of which a cup has none. */
export function entryRows(league: League, draft: readonly TypedMatch[], round: number): EntryRow[] {
  const exists = (id: number): boolean => league.clubs.some((club) => club.id === id);
  const rows = new Map<string, EntryRow>();
  for (const saved of league.matches.filter((match) => match.round === round)) {
    const { home, away } = saved;
    rows.set(pairingKey(saved), { round, home, away, goals: goalsOf(saved), saved, changed: false });
  }
  for (const typed of draft.filter(
    (match) => match.round === round && exists(match.home) && exists(match.away),
  )) {
    const saved = rows.get(pairingKey(typed))?.saved ?? null;
    const changed = !saved || goalsOf(saved).join() !== typed.goals.join();
    if (saved || !league.cup) rows.set(pairingKey(typed), { ...typed, saved, changed });
  }
  return [...rows.values()];
}

export function isSameRow(a: EntryRow, b: EntryRow): boolean {
  return (
    a.saved === b.saved &&
    pairingKey(a) === pairingKey(b) &&
    a.goals.every((goals, side) => goals === b.goals[side])
  );
}

/** The rows' matches as withdrawals leave them, without what is only typed. */
export function standingMatches(league: League, rows: readonly EntryRow[]): readonly Match[] {
  const matches = rows.map(
    ({ saved, round, home, away }) => saved ?? { round, home, away, ...UNPLAYED, ...UNSCHEDULED },
  );
  return matchesAfterWithdrawals({ ...league, matches });
}

/** How many of the rows have their result: saved, only typed, or given by a withdrawal. A void match needs none. */
export function entryProgress(league: League, rows: readonly EntryRow[]): { done: number; all: number } {
  const typed = new Set(rows.filter(({ goals }) => goals.every(Boolean)).map(pairingKey));
  const standing = standingMatches(league, rows);
  const done = standing.filter((match) => typed.has(pairingKey(match)) || isDecided(match));
  return { done: done.length, all: standing.length };
}

/** The rounds in which something was typed and not saved. */
export function unsavedRounds(league: League, draft: readonly TypedMatch[]): number[] {
  return [...new Set(draft.map((match) => match.round))]
    .filter((round) => entryRows(league, draft, round).some((row) => row.changed))
    .sort((a, b) => a - b);
}

/** What no further typing can put right, and so is told at once. */
export function impossibleScore(typed: TypedMatch): EntryProblem | undefined {
  const isWrong = (goals: string): boolean => !/^\d*$/.test(goals.trim()) || Number(goals) > LIMITS.goals;
  const side = ([0, 1] as const).find((index) => isWrong(typed.goals[index]));
  if (side === undefined) return undefined;
  const code = typed.goals[side].endsWith(LEFT_OVER) ? 'left-over' : 'impossible-score';
  return { key: pairingKey(typed), side, code };
}

/** Two blank boxes are an unplayed match, never 0–0. */
export function typedOutcome(typed: TypedMatch, status: 'played' | 'awarded'): Result<Outcome, EntryProblem> {
  const impossible = impossibleScore(typed);
  if (impossible) return fail(impossible);
  const [home, away] = typed.goals.map((goals) => goals.trim());
  if (home && away) return ok({ status, score: [Number(home), Number(away)] });
  return home || away
    ? fail({ key: pairingKey(typed), side: home ? 1 : 0, code: 'half-score' })
    : ok(UNPLAYED);
}

/** The side that a forfeit or ruling gave the match to. */
export function awardedSide({ status, score }: Outcome): 0 | 1 | null {
  if (status !== 'awarded' || score[0] === score[1]) return null;
  return score[0] > score[1] ? 0 : 1;
}

/** A result given to one side, which its score must bear out. */
export function awardedOutcome(typed: TypedMatch, winner: 0 | 1): Result<Outcome, EntryProblem> {
  const outcome = typedOutcome(typed, 'awarded');
  return outcome.ok && awardedSide(outcome.value) !== winner
    ? fail({ key: pairingKey(typed), side: winner, code: 'forfeit-not-won' })
    : outcome;
}

/** Goals typed over a forfeit change its score but not its winner. Blank boxes take it back. */
export function rowOutcome(row: EntryRow): Result<Outcome, EntryProblem> {
  const winner = row.saved && awardedSide(row.saved);
  return winner === null || row.goals.join('').trim() === ''
    ? typedOutcome(row, 'played')
    : awardedOutcome(row, winner);
}

/** The user's word on a result that the opened table may count already, having been played early, or may lack. */
export type IsCounted = (result: Match) => boolean;

/** A new result in a covered round is part of the opening totals if the user says so, or if it cannot be late. */
function openingHolds(league: League, match: Match, saysSo: boolean, isCounted: IsCounted): boolean {
  if (!league.opening || league.matches.some((held) => isDecided(held) && isSameMeeting(held, match)))
    return false;
  const { uncertain, outside } = earlyDoubt(league, [match]);
  if (uncertain.length > 0 && (!saysSo || earlyReading(league))) return isCounted(match);
  return (
    outside.length === 0 && isCovered(league, match) && (saysSo || !mayBeLate(gamesInHand(league), match))
  );
}

function putMatch(
  league: League,
  old: Pairing,
  match: Match,
  inOpening: boolean,
): Result<League, EntryProblem> {
  const key = pairingKey(old);
  const refuse = (code: EntryProblem['code']): Result<never, EntryProblem> => fail({ key, side: 0, code });
  const round = league.matches.filter((other) => other.round === match.round);
  const saved = round.find((other) => pairingKey(other) === key);
  const isBusy =
    match.home === match.away ||
    round.some((other) => involves(other, match.home) || involves(other, match.away));
  if (!saved && isBusy) return refuse('twice-in-round');
  if (!saved && league.matches.length >= LIMITS.matches) return refuse('too-many-matches');

  const ledger = openingLedger(league);
  const isNewResult = isDecided(match) && !(saved && isDecided(saved));
  const isTakenOut = inOpening && isNewResult;
  if (isTakenOut && !ledger.takeOut(match)) return refuse('not-in-opening');
  // With its sides swapped it is still the same match, in its place in the round.
  const matches = league.matches.map((other) => (other === saved ? facing(other, match) : other));
  return ok(
    putMatches({ ...league, matches, opening: isTakenOut ? ledger.rest() : league.opening }, [
      isTakenOut ? takenOut(match) : match,
    ]),
  );
}

/** The stored match with what a form has changed in it since `row` was shown, and so with what another tab has saved. */
export function editedMatch(league: League, row: EntryRow, edited: Match): Match {
  const stored = league.matches.find((match) => isSamePairing(match, row));
  if (!stored || !row.saved) return edited;
  const [shown, latest] = [facing(row.saved, edited), facing(stored, edited)];
  const part = <Name extends keyof Schedule>(name: Name): Schedule[Name] =>
    (edited[name] === shown[name] ? latest : edited)[name];
  const outcome = outcomeOf(isSameOutcome(edited, shown) ? latest : edited);
  const scorers = [edited.home, edited.away].flatMap((club) => {
    const isUntouched = spellScorers(scorersOf(edited, club)) === spellScorers(scorersOf(shown, club));
    return scorersOf(isUntouched ? latest : edited, club);
  });
  return withScorers(
    { ...withOutcome(edited, outcome), date: part('date'), time: part('time'), ground: part('ground') },
    scorers,
  );
}

/** Puts a match in the place of `old`, which may not exist yet, or may have had other clubs or the sides swapped. */
export function saveMatch(
  league: League,
  old: Pairing,
  match: Match,
  inOpening: boolean,
  isCounted: IsCounted = (result) => seemsCounted(league, result),
): Result<League, EntryProblem> {
  if (pairKey(old) === pairKey(match))
    return putMatch(league, old, match, openingHolds(league, match, inOpening, isCounted));
  const changed = withPairingChanged(league, old, match);
  if (!changed) return fail({ key: pairingKey(old), side: 0, code: 'club-has-result' });
  const wasInOpening = league.matches.some((held) => held.inOpening && isSamePairing(held, old));
  return putMatch(changed, match, match, openingHolds(changed, match, inOpening || wasInOpening, isCounted));
}

/** The league with the typed round in it, or every problem and no change at all. */
export function saveRound(
  league: League,
  draft: readonly TypedMatch[],
  round: number,
  inOpening = false,
  isCounted: IsCounted = (result) => seemsCounted(league, result),
): Result<League, EntryProblem[]> {
  // Working on the round alone keeps each step small however long the season is.
  const before = league.matches.filter((match) => match.round === round);
  let edited: League = { ...league, matches: before };

  const problems: EntryProblem[] = [];
  const changed = entryRows(league, draft, round).filter((row) => row.changed);
  for (const row of changed) {
    const { home, away, saved } = row;
    const outcome = rowOutcome(row);
    const fixture = saved ?? { round, home, away, ...UNSCHEDULED };
    const put = (match: Match): Result<League, EntryProblem> =>
      putMatch(edited, row, match, openingHolds(league, match, inOpening, isCounted));
    const saving = outcome.ok ? put({ ...fixture, ...outcome.value }) : outcome;
    if (saving.ok) edited = saving.value;
    else problems.push(saving.problem);
  }
  const isFull = league.matches.length + edited.matches.length - before.length > LIMITS.matches;
  if (isFull && changed[0]) problems.push({ key: pairingKey(changed[0]), side: 0, code: 'too-many-matches' });
  if (problems.length > 0) return fail(problems);
  return ok(
    changed.length === 0 ? league : { ...putMatches(league, edited.matches), opening: edited.opening },
  );
}
