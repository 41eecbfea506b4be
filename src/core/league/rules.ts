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
] as const;

export type Criterion = (typeof CRITERIA)[number];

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
}

export interface Rules extends TieBreaks {
  readonly scoring: Scoring;
  readonly headToHeadFrom: 'all-met' | 'season-end';
  /** How often each pair meets: it tells a finished season from one whose fixtures are missing. */
  readonly legs: number;
  /** The winner's goals in a forfeit, and in the matches awarded against a withdrawn club. */
  readonly forfeitGoals: number;
}

function inOrder(...criteria: Criterion[]): TieBreaks {
  return { criteria, reapplyHeadToHead: false };
}

const HEAD_TO_HEAD = ['h2h-points', 'h2h-goal-difference'] as const;

export const PRESETS = {
  district: inOrder(...HEAD_TO_HEAD, 'goal-difference', 'wins', 'goals-for', 'fewest-against'),
  'liga-portugal': inOrder(...HEAD_TO_HEAD, 'goal-difference', 'wins', 'goals-for'),
  'liga-portugal-2021': inOrder(...HEAD_TO_HEAD, 'h2h-away-goals', 'goal-difference', 'wins', 'goals-for'),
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

/** The preset that these tie-breaks equal, or null for a custom list. */
export function presetOf(tieBreaks: TieBreaks): Preset | null {
  const spell = ({ criteria, reapplyHeadToHead }: TieBreaks): string => `${criteria} ${reapplyHeadToHead}`;
  return (Object.keys(PRESETS) as Preset[]).find((name) => spell(PRESETS[name]) === spell(tieBreaks)) ?? null;
}
