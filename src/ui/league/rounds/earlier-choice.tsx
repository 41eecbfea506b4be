import type { VNode } from 'preact';
import type { Earlier } from '../../../core/league/merge/earlier-results';
import { roundsText } from '../../../i18n/rounds';
import { Radios } from '../../kit/fields';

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
