import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type BoardView, isOneDay, monthOf } from '../../core/scores/boards';
import { periodsOf } from '../../core/scores/entries';
import { MAIN } from '../../core/scores/scores';
import { scoreBoardsText } from '../../i18n/score-boards';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { scoresHref } from '../arcade-routes';
import { IconButton } from '../kit/buttons';
import { go } from '../router';
import { Board } from './board';
import { periodName } from './board-names';
import '../kit/stepper.css';

function hrefOf({ board, period }: BoardView): string {
  if (board !== MAIN) return scoresHref('games', period, board);
  return scoresHref(isOneDay(period) ? 'mondays' : 'month', period);
}

function wordsFor(period: string, today: string): Record<'earlier' | 'later' | 'state' | 'empty', string> {
  const t = scoreBoardsText();
  if (!isOneDay(period)) {
    const state = period === monthOf(today) ? t.thisMonth : t.monthClosed;
    return { earlier: t.earlierMonth, later: t.laterMonth, state, empty: t.emptyMonth };
  }
  const [state, empty] = period === today ? [t.mondayOpen, t.emptyToday] : [t.mondayClosed, t.emptyMonday];
  return { earlier: t.earlier, later: t.later, state, empty };
}

interface PeriodPickerProps {
  readonly view: BoardView;
  /** Names the period, between the arrows. */
  readonly children: ComponentChildren;
}

/** Steps from one Monday, or one month, to the others. */
export function PeriodPicker({ view, children }: PeriodPickerProps): VNode {
  const { scores, today } = arcadeOf(app);
  const { board, period } = view;
  const known = periodsOf(scores.value, view, today.value);
  const { earlier, later } = wordsFor(period, today.value);
  const step = (label: string, to: string | undefined, icon: LucideIcon): VNode => (
    <IconButton
      icon={icon}
      label={label}
      aria-disabled={!to}
      onClick={() => to && go(hrefOf({ board, period: to }))}
    />
  );
  const previous = known.findLast((other) => other < period);
  const next = known.find((other) => other > period);
  return (
    <div class="stepper period-picker">
      {step(earlier, previous, ChevronLeft)}
      <div class="grow" aria-live="polite">
        {children}
      </div>
      {step(later, next, ChevronRight)}
    </div>
  );
}

/** The main board of one Monday or one month. */
export function DatedBoard({ view }: { readonly view: BoardView }): VNode {
  const { period } = view;
  const { state, empty } = wordsFor(period, arcadeOf(app).today.value);
  return (
    <div class="stack">
      <PeriodPicker view={view}>
        <h2>{periodName(period)}</h2>
        <p class="muted">{state}</p>
      </PeriodPicker>
      <Board key={period} label={periodName(period)} view={view} empty={empty} />
      {!isOneDay(period) && <p class="muted">{scoreBoardsText().monthRule}</p>}
    </div>
  );
}
