export const CRITERIA = [
  'h2h-points',
  'h2h-goal-difference',
  'h2h-goals',
  'h2h-away-goals',
  'h2h-points-two-clubs',
  'goal-difference',
  'goal-average',
  'wins',
  'goals-for',
  'fewest-against',
  'fewest-played',
] as const;

export type Criterion = (typeof CRITERIA)[number];

/** `goals-after-all-legs` is `all-met`, but head-to-head goals wait until every meeting has been played. */
export const HEAD_TO_HEAD_FROM = ['all-met', 'goals-after-all-legs', 'season-end'] as const;

export type HeadToHeadFrom = (typeof HEAD_TO_HEAD_FROM)[number];

export interface Scoring {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export interface TieBreaks {
  /** Applied in order to the clubs level on points. */
  readonly criteria: readonly Criterion[];
  /** Whether head-to-head starts again among the clubs that it left level. */
  readonly reapplyHeadToHead: boolean;
  readonly headToHeadFrom?: HeadToHeadFrom;
}

export interface Rules extends TieBreaks {
  readonly scoring: Scoring;
  readonly headToHeadFrom: HeadToHeadFrom;
  /** How often each pair meets: it tells a finished season from one whose fixtures are missing. */
  readonly legs: number;
  /** The winner's goals in a forfeit, and in the matches awarded against a withdrawn club. */
  readonly forfeitGoals: number;
}

export const DEFAULT_RULES: Rules = {
  criteria: ['h2h-points', 'h2h-goal-difference', 'goal-difference', 'wins', 'goals-for', 'fewest-against'],
  reapplyHeadToHead: false,
  scoring: { win: 3, draw: 1, loss: 0 },
  headToHeadFrom: 'all-met',
  legs: 2,
  forfeitGoals: 3,
};

export function isHeadToHead(criterion: Criterion): boolean {
  return criterion.startsWith('h2h');
}

/** Whether it reads the goals of the matches among the level clubs. */
export function isHeadToHeadGoals(criterion: Criterion): boolean {
  return isHeadToHead(criterion) && criterion.includes('goal');
}
