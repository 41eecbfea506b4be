import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ClubId, League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import type { Earlier } from '../../../core/league/reconcile/opening/earlier-results';
import { lastRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { numberOptions, Radios, Select } from '../../kit/fields';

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

interface RoundTitleProps extends Pick<RoundSelectProps, 'value' | 'onChange'> {
  readonly rounds: readonly number[];
  readonly nameOf?: (round: number) => string;
}

/** A round's heading, which opens as a list of the others. */
export function RoundTitle({ rounds, value, onChange, nameOf = leagueText().round }: RoundTitleProps): VNode {
  const options = useMemo(
    () =>
      rounds.map((round) => (
        <option key={round} value={round}>
          {nameOf(round)}
        </option>
      )),
    [rounds, nameOf],
  );
  return (
    <select
      aria-label={roundsText().chooseRound}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {options}
    </select>
  );
}

interface EarlierChoiceProps {
  readonly value: Earlier | null;
  readonly onChange: (choice: Earlier) => void;
}

/** Asks whether results of rounds that the opening totals cover are already in them. */
export function EarlierChoice({ value, onChange }: EarlierChoiceProps): VNode {
  const { earlier } = roundsText();
  const options = (['played-late', 'in-opening'] as const).map(
    (choice) => [choice, earlier[choice]] as const,
  );
  return (
    <Radios
      label={earlier.question}
      value={value}
      options={options}
      onChange={(choice) => choice && onChange(choice)}
    />
  );
}

/** The clubs in alphabetical order, as a list to choose from. */
export function clubOptions(league: League): [id: ClubId, name: string][] {
  return league.clubs.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name]);
}
