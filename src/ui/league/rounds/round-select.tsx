import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { lastRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { numberOptions, Select } from '../../kit/fields';

interface RoundSelectProps {
  readonly label: string;
  readonly league: League;
  readonly value: number;
  readonly onChange: (round: number) => void;
}

/** Any of the league's rounds, or the one after its last. */
export function RoundSelect({ league, ...select }: RoundSelectProps): VNode {
  const last = Math.min(Math.max(lastRound(league) + 1, select.value), LIMITS.rounds);
  return <Select {...select} options={numberOptions(1, last, leagueText().round)} />;
}
