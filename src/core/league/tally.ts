import type { ClubId, Match } from './league';
import type { Scoring } from './rules';
import type { Figure } from './totals';

export type Tally = Record<Figure | 'awayGoals', number>;
export type Venue = 'all' | 'home' | 'away';

function emptyTally(): Tally {
  return { points: 0, played: 0, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0, awayGoals: 0 };
}

function count(tally: Tally, { score, status }: Match, side: 0 | 1, scoring: Scoring): void {
  tally.played++;
  if (score === null) {
    // Both clubs forfeited.
    tally.lost++;
    return;
  }
  const scored = side === 0 ? score[0] : score[1];
  const conceded = side === 0 ? score[1] : score[0];
  tally.goalsFor += scored;
  tally.goalsAgainst += conceded;
  tally.awayGoals += side * scored;
  if (scored > conceded) {
    tally.won++;
    tally.points += scoring.win;
  } else if (scored === conceded) {
    tally.drawn++;
    tally.points += scoring.draw;
  } else {
    tally.lost++;
    // A forfeit does not earn even the points that a defeat may be worth.
    if (status !== 'awarded') tally.points += scoring.loss;
  }
}

/** Adds up decided matches in one pass, and gives each club's figures. */
export function tallyMatches(
  matches: readonly Match[],
  scoring: Scoring,
  venue: Venue = 'all',
): (club: ClubId) => Tally {
  const tallies: Tally[] = [];
  const tallyOf = (club: ClubId): Tally => {
    tallies[club] ??= emptyTally();
    return tallies[club];
  };
  for (const match of matches) {
    if (venue !== 'away') count(tallyOf(match.home), match, 0, scoring);
    if (venue !== 'home') count(tallyOf(match.away), match, 1, scoring);
  }
  return tallyOf;
}
