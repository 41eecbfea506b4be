import { matchesAfterWithdrawals } from '../../counted-matches';
import { fingerprinter, wasReinstated } from '../../history/fingerprints';
import { involves, isDecided, type League, type Match, meetingKey } from '../../league';
import { isSameOutcome } from '../../outcomes';
import { lastRound } from '../../rounds';
import { type Difference, differencesBetween, subjectOf } from '../differences';
import { isOtherSeason, unticked } from '../other-season';
import type { Verdict } from '../verdict';
import type { MergedResults } from './merge-results';

/** Scorers that come with a new or corrected score are taken or left with it, and so is its date if its match is a guess. */
function withDetailsJoined(differences: readonly Difference[], { guesses }: MergedResults): Difference[] {
  const results = new Map(differences.map((difference) => [difference.key, difference]));
  for (const difference of differences) {
    const subject = subjectOf(difference);
    const isDetail =
      subject?.kind === 'scorers' || (subject?.kind === 'schedule' && guesses.has(meetingKey(subject.match)));
    const result = isDetail && results.get(`outcome:${meetingKey(subject.match)}`);
    if (!result || (result.verdict === 'take' && difference.verdict !== 'take')) continue;
    results.set(result.key, { ...result, changes: [...result.changes, ...difference.changes] });
    results.delete(difference.key);
  }
  return [...results.values()];
}

/** What a list of matches would change in a league. */
export function judgeResults(mine: League, list: MergedResults): Difference[] {
  const repeats = new Set([...list.repeats.keys()].map(meetingKey));
  const standing = new Map(matchesAfterWithdrawals(mine).map((match) => [meetingKey(match), match]));
  const fingerprint = fingerprinter(mine);
  const reinstated = mine.clubs.filter((club) => wasReinstated(mine, club));
  const replaced = new Set(mine.history?.replaced);
  // A list with no rounds may put a result that was removed in any of them.
  const rounds =
    list.inferredFrom && replaced.size > 0
      ? Array.from({ length: lastRound(list.league) + 1 }, (_, index) => index + 1)
      : [];
  const wasRemoved = (match: Match): boolean =>
    rounds.some((round) => replaced.has(fingerprint({ kind: 'outcome', match: { ...match, round } })));

  function verdictOn(match: Match, usual: Verdict): Verdict {
    if (repeats.has(meetingKey(match))) return 'repeats';
    if (usual === 'take' && wasRemoved(match)) return 'undoes';
    if (usual === 'take' && list.guesses.has(meetingKey(match))) return 'guessed';
    if (match.status !== 'awarded' && match.status !== 'both-forfeit') return usual;
    // Lists show as forfeits the matches that a withdrawal decides. Stored as results, they would outlive it.
    const held = standing.get(meetingKey(match));
    if (held && isSameOutcome(held, match)) return 'keep';
    return usual === 'take' && reinstated.some(({ id }) => involves(match, id)) ? 'undoes' : usual;
  }

  // A list has no rules or totals of its own: each of its results has been found to be in mine, or late.
  const theirs = { ...list.league, history: undefined, rules: mine.rules, opening: null };
  const differences = differencesBetween({ ...mine, opening: null }, theirs).map((difference) => {
    const subject = subjectOf(difference);
    const isResult = subject?.kind === 'pairing' || subject?.kind === 'outcome';
    return isResult ? { ...difference, verdict: verdictOn(subject.match, difference.verdict) } : difference;
  });
  const clashing = list.refusals.filter(
    ({ reason, listed }) => reason === 'twice-in-round' && isDecided(listed),
  ).length;
  const isOther = mine.matches.length > 0 && isOtherSeason(differences, list.known, clashing);
  return withDetailsJoined(isOther ? unticked(differences) : differences, list);
}
