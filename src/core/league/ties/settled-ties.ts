import { countedMatches } from '../counted-matches';
import type { ClubId, League, SettledTie } from '../league';
import { reachedRound } from '../rounds';
import { computeTable, tieOf } from '../table';
import { tallyMatches } from '../tally';
import type { TieBreak, TiedClub } from './tie-breaks';

/** Each costs a whole table. */
const MOST_ROUNDS_SEARCHED = 40;

export function tieAfter(league: League, clubs: readonly ClubId[], afterRound?: number): SettledTie {
  return tieOf(league, clubs, tallyMatches(countedMatches(league, afterRound), league.rules.scoring));
}

/** Version 1 did not say which tie its order was for. It is kept for the latest one that it settles for each club. */
export function withSettledTies(league: League): League {
  if (league.settledTies || league.handOrder.length === 0) return league;
  const settledTies: SettledTie[] = [];
  const isSettled = (club: ClubId): boolean => settledTies.some(({ clubs }) => clubs.includes(club));
  const reached = reachedRound(league);
  const earlier = Array.from(
    { length: Math.min(reached, MOST_ROUNDS_SEARCHED) },
    (_, back) => reached - back,
  );
  for (const afterRound of [undefined, ...earlier]) {
    if (league.handOrder.every(isSettled)) break;
    for (const { clubs, by } of computeTable(league, { afterRound }).ties.flatMap(unbrokenRuns))
      if (by === 'hand' && !clubs.some(isSettled)) settledTies.push(tieAfter(league, clubs, afterRound));
  }
  return { ...league, settledTies };
}

/** The orders by hand that are left when only some of the clubs are. */
export function handOrdersAmong(
  { handOrder, settledTies }: League,
  stays: (club: ClubId) => boolean,
): Pick<League, 'handOrder' | 'settledTies'> {
  return {
    handOrder: handOrder.filter(stays),
    ...(settledTies && { settledTies: settledTies.filter(({ clubs }) => clubs.every(stays)) }),
  };
}

/** The runs of a tie's clubs that no criterion separates, with what does. */
export function unbrokenRuns({
  order,
  verdicts,
}: TieBreak<TiedClub>): { clubs: ClubId[]; by: 'hand' | 'nothing' }[] {
  const runs: ReturnType<typeof unbrokenRuns> = [];
  verdicts.forEach(({ by }, index) => {
    const [above, below, run] = [order[index], order[index + 1], runs.at(-1)];
    if (!above || !below || (by !== 'hand' && by !== 'nothing')) return;
    if (run?.clubs.at(-1) === above.club) run.clubs.push(below.club);
    else runs.push({ clubs: [above.club, below.club], by });
  });
  return runs;
}
