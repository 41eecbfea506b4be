import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { IconButton } from '../../kit/buttons';

interface RoundPickerProps {
  readonly round: number;
  readonly last: number;
  readonly notes: readonly string[];
  readonly onPick: (round: number) => void;
}

export function RoundPicker({ round, last, notes, onPick }: RoundPickerProps): VNode {
  const t = roundsText();
  return (
    <div class="round-picker">
      <IconButton
        icon={ChevronLeft}
        label={t.previous}
        disabled={round <= 1}
        onClick={() => onPick(round - 1)}
      />
      <div class="grow">
        <select
          aria-label={t.chooseRound}
          value={round}
          onChange={(event) => onPick(Number(event.currentTarget.value))}
        >
          {Array.from({ length: last }, (_, index) => (
            <option key={index} value={index + 1}>
              {leagueText().round(index + 1)}
            </option>
          ))}
        </select>
        {notes.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
      <IconButton
        icon={ChevronRight}
        label={t.next}
        disabled={round >= last}
        onClick={() => onPick(round + 1)}
      />
    </div>
  );
}
