import { type Criterion, DEFAULT_RULES, type Rules, type TieBreaks } from './rules';

function inOrder(...criteria: Criterion[]): TieBreaks {
  return { criteria, reapplyHeadToHead: false };
}

function withGoalsWaiting(...criteria: Criterion[]): TieBreaks {
  return { ...inOrder(...criteria), headToHeadFrom: 'goals-after-all-legs' };
}

const HEAD_TO_HEAD = ['h2h-points', 'h2h-goal-difference'] as const;

export const PRESETS = {
  district: inOrder(...DEFAULT_RULES.criteria),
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
