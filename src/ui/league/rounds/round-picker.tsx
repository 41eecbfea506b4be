import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { type EntryRow, entryProgress } from '../../../core/league/entry/round-entry';
import type { League } from '../../../core/league/league';
import { usualWhen } from '../../../core/league/round-dates';
import { roundsText } from '../../../i18n/rounds';
import { IconButton } from '../../kit/buttons';
import { RoundTitle } from '../widgets/choices';
import { whenOf } from '../widgets/match-note';
import '../../kit/stepper.css';
import './rounds.css';

interface RoundPickerProps {
  readonly round: number;
  readonly rounds: readonly number[];
  readonly nameOf?: (round: number) => string;
  readonly notes: readonly string[];
  readonly onPick: (round: number) => void;
}

export function RoundPicker({ round, rounds, nameOf, notes, onPick }: RoundPickerProps): VNode {
  const t = roundsText();
  // An arrow is only marked as disabled, so that it keeps the focus at either end.
  const [previous, next] = [-1, 1].map((step) => rounds[rounds.indexOf(round) + step]);
  return (
    <div class="stepper round-picker">
      <IconButton
        icon={ChevronLeft}
        label={t.previous}
        aria-disabled={!previous}
        onClick={() => previous && onPick(previous)}
      />
      <div class="grow">
        <RoundTitle rounds={rounds} value={round} nameOf={nameOf} onChange={onPick} />
        {notes.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
      <IconButton
        icon={ChevronRight}
        label={t.next}
        aria-disabled={!next}
        onClick={() => next && onPick(next)}
      />
    </div>
  );
}

/** When the round is played, and how many of its results are in. */
export function notesOn(league: League, rows: readonly EntryRow[]): string[] {
  if (rows.length === 0) return [];
  const { done, all } = entryProgress(league, rows);
  return [
    whenOf(usualWhen(rows.flatMap(({ saved }) => saved ?? [])), 'weekday'),
    all > 0 ? roundsText().progress(done, all) : '',
  ].filter(Boolean);
}
