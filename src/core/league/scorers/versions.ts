import type { ClubId, Goals, Match, Scorer } from '../league';
import { scorersOf } from './sides';

export function isSameScorer(a: Omit<Goals, 'goals'>, b: Omit<Goals, 'goals'>): boolean {
  return a.name === b.name && a.own === b.own;
}

/** Whether one list has every goal of the other. */
export function hasAllGoals(more: readonly Goals[], fewer: readonly Goals[]): boolean {
  return fewer.every((scorer) =>
    more.some((other) => isSameScorer(other, scorer) && other.goals >= scorer.goals),
  );
}

interface SideOfMatch {
  readonly match: Match;
  readonly side: ClubId;
}

/** Every player of two versions of a side, with the goals of the version that gives more. */
export function scorersOfBoth(mine: SideOfMatch, theirs: SideOfMatch): Scorer[] {
  const all = [mine, theirs]
    .flatMap(({ match, side }) => scorersOf(match, side))
    .sort((a, b) => b.goals - a.goals);
  return all.filter((scorer, index) => all.findIndex((other) => isSameScorer(other, scorer)) === index);
}

export function spellScorers(scorers: readonly Goals[]): string {
  return JSON.stringify(scorers.map(({ name, goals, own }) => `${goals}${own ? '-' : '+'}${name}`).sort());
}
