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

function inOrder(...criteria: Criterion[]): TieBreaks {
  return { criteria, reapplyHeadToHead: false };
}

function withGoalsWaiting(...criteria: Criterion[]): TieBreaks {
  return { ...inOrder(...criteria), headToHeadFrom: 'goals-after-all-legs' };
}

const HEAD_TO_HEAD = ['h2h-points', 'h2h-goal-difference'] as const;

export const PRESETS = {
  district: inOrder(...HEAD_TO_HEAD, 'goal-difference', 'wins', 'goals-for', 'fewest-against'),
  'liga-portugal': withGoalsWaiting(...HEAD_TO_HEAD, 'goal-difference', 'wins', 'goals-for'),
  'liga-portugal-2021': withGoalsWaiting(
    ...HEAD_TO_HEAD,
    'h2h-away-goals',
    'goal-difference',
    'wins',
    'goals-for',
  ),
  brazil: inOrder('wins', 'goal-difference', 'goals-for', 'h2h-points-two-clubs'),
  england: inOrder('goal-difference', 'goals-for'),
  'england-old': inOrder('goal-average'),
  'spain-italy': inOrder(...HEAD_TO_HEAD, 'goal-difference', 'goals-for'),
  uefa: { criteria: [...HEAD_TO_HEAD, 'h2h-goals', 'goal-difference', 'goals-for'], reapplyHeadToHead: true },
} as const satisfies Record<string, TieBreaks>;

export type Preset = keyof typeof PRESETS;

export const DEFAULT_RULES: Rules = {
  ...PRESETS.district,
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

/** Leaving all of head-to-head to the season's end goes with any preset. */
export function withPreset(rules: Rules, preset: Preset): Rules {
  const { headToHeadFrom = 'all-met', ...tieBreaks }: TieBreaks = PRESETS[preset];
  return { ...rules, ...tieBreaks, ...(rules.headToHeadFrom !== 'season-end' && { headToHeadFrom }) };
}

/** The preset that these tie-breaks equal, or null for a custom list. */
export function presetOf(tieBreaks: TieBreaks): Preset | null {
  const rules = { ...DEFAULT_RULES, ...tieBreaks };
  const spell = ({ criteria, reapplyHeadToHead, headToHeadFrom }: Rules): string =>
    `${criteria} ${reapplyHeadToHead} ${headToHeadFrom}`;
  return (
    (Object.keys(PRESETS) as Preset[]).find((name) => spell(withPreset(rules, name)) === spell(rules)) ?? null
  );
}

/** How often a pair may meet at the ground of one of them. */
export function mostAtOneGround({ legs }: Pick<Rules, 'legs'>): number {
  return Math.ceil(legs / 2);
}
