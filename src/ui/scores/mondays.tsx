import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Day, isDay } from '../../core/days';
import { latestMonday, mondayBoard } from '../../core/scores/mondays';
import { rankBoard } from '../../core/scores/score-board';
import { formatDay } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { IconButton } from '../kit/buttons';
import { go } from '../router';
import { scoresHref } from '../routes';
import { Board } from './board';

/** The Monday that a link asks for, or else the latest. */
export function shownMonday(asked: string | null): Day {
  const today = arcadeOf(app).today.value;
  return latestMonday(asked && isDay(asked) && asked < today ? asked : today);
}

export function Mondays({ monday }: { readonly monday: Day }): VNode {
  const t = scoresText();
  const scores = arcadeOf(app).scores.value;
  const today = arcadeOf(app).today.value;
  const rows = useMemo(() => rankBoard(mondayBoard(scores, monday, today)), [scores, monday, today]);
  const known = [...Object.keys(scores.mondays), latestMonday(today)].filter((day) => day <= today).sort();
  const step = (label: string, day: Day | undefined, icon: LucideIcon): VNode => (
    <IconButton icon={icon} label={label} disabled={!day} onClick={() => go(scoresHref('mondays', day))} />
  );
  const earlier = known.findLast((day) => day < monday);
  const later = known.find((day) => day > monday);
  const date = formatDay(monday, 'full');
  return (
    <div class="stack">
      <div class="stepper monday-picker">
        {step(t.earlier, earlier, ChevronLeft)}
        <div class="grow" aria-live="polite">
          <h2>{date}</h2>
          <p class="muted">{monday === today ? t.mondayOpen : t.mondayClosed}</p>
        </div>
        {step(t.later, later, ChevronRight)}
      </div>
      <Board
        key={monday}
        label={date}
        rows={rows}
        empty={monday === today ? t.emptyToday : t.emptyMonday}
        day={monday}
      />
    </div>
  );
}
