import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Counted } from '../../../core/league/brought-forward';
import { type ClubId, clubNames, type League, type Match, meetingKey } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import type { Earlier } from '../../../core/league/reconcile/opening/earlier-results';
import { lastRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { Checkbox, numberOptions, Radios, Select } from '../../kit/fields';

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

interface CountedChoiceProps {
  readonly league: League;
  readonly results: readonly Match[];
  readonly value: Counted;
  readonly onChange: (counted: Counted) => void;
}

/** Asks which of these results the opened table counts already. Nothing is ticked at first, not even "None". */
export function CountedChoice({ league, results, value, onChange }: CountedChoiceProps): VNode {
  const t = roundsText().counted;
  const nameOf = clubNames(league);
  const keys = results.map(meetingKey);
  const answer = (isCounted: (key: string) => boolean): void =>
    onChange(new Map(keys.map((key) => [key, isCounted(key)])));
  return (
    <>
      <p>{t.why}</p>
      <fieldset class="field">
        <legend>{t.question}</legend>
        <div class="card list">
          {results.map((result) => {
            const key = meetingKey(result);
            return (
              <Checkbox
                key={key}
                checked={value.get(key) === true}
                onChange={(isTicked) =>
                  answer((other) => (other === key ? isTicked : value.get(other) === true))
                }
              >
                {`${nameOf(result.home)} ${result.score?.join('–') ?? '–'} ${nameOf(result.away)}`}
              </Checkbox>
            );
          })}
          <Checkbox
            checked={keys.every((key) => value.get(key) === false)}
            onChange={(isTicked) => (isTicked ? answer(() => false) : onChange(new Map()))}
          >
            {t.none}
          </Checkbox>
        </div>
      </fieldset>
    </>
  );
}

/** The clubs in alphabetical order, as a list to choose from. */
export function clubOptions(league: League): [id: ClubId, name: string][] {
  return league.clubs.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name]);
}
