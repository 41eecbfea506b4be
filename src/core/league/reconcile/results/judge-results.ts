import { matchesAfterWithdrawals } from '../../counted-matches';
import { meetingKey } from '../../facts';
import { fingerprinter, historyOf, timesReplaced } from '../../history';
import { involves, type League, type Match } from '../../league';
import { isSameOutcome } from '../../matches';
import { type Difference, differencesBetween, subjectOf } from '../differences';
import type { Verdict } from '../verdict';
import type { MergedResults } from './merge-results';

/** What a list of matches would change in a league. */
export function judgeResults(mine: League, list: MergedResults): Difference[] {
  const repeats = new Set([...list.repeats.keys()].map(meetingKey));
  const standing = new Map(matchesAfterWithdrawals(mine).map((match) => [meetingKey(match), match]));
  const fingerprint = fingerprinter(mine);
  const reinstated = mine.clubs.filter(
    (club) =>
      !club.withdrawal && timesReplaced(historyOf(mine), fingerprint({ kind: 'withdrawal', club })) > 0,
  );

  function verdictOn(match: Match, usual: Verdict): Verdict {
    if (repeats.has(meetingKey(match))) return 'repeats';
    if (match.status !== 'awarded' && match.status !== 'both-forfeit') return usual;
    // Lists show as forfeits the matches that a withdrawal decides. Stored as results, they would outlive it.
    const held = standing.get(meetingKey(match));
    if (held && isSameOutcome(held, match)) return 'keep';
    return usual === 'take' && reinstated.some(({ id }) => involves(match, id)) ? 'undoes' : usual;
  }

  // A list has no rules or totals of its own: each of its results has been found to be in mine, or late.
  const theirs = { ...list.league, history: undefined, rules: mine.rules, opening: null };
  return differencesBetween({ ...mine, opening: null }, theirs).map((difference) => {
    const subject = subjectOf(difference);
    const isResult = subject?.kind === 'pairing' || subject?.kind === 'outcome';
    return isResult ? { ...difference, verdict: verdictOn(subject.match, difference.verdict) } : difference;
  });
}
