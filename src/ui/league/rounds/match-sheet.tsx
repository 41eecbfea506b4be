import { ArrowLeftRight, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clubNames } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import type { EntryRow } from '../../../core/league/round-entry';
import { roundsText } from '../../../i18n/rounds';
import { createMatchEntry, type Happened } from '../../../state/league/match-entry';
import { LinkButton } from '../../kit/buttons';
import { bound, Field, Radios } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { confirmChange, type OwnProps } from '../widgets/changes';
import { GoalPad } from '../widgets/goal-pad';
import { ScoreBoxes } from '../widgets/score-boxes';

interface MatchSheetProps extends OwnProps, Closable {
  readonly row: EntryRow;
  readonly inOpening: boolean;
}

export function MatchSheet({ own, row, inOpening, close }: MatchSheetProps): VNode {
  const t = roundsText().match;
  const entry = useMemo(() => createMatchEntry(own, row, inOpening), []);
  const { sides, happened, goals, date, time, ground, problem } = entry;
  const [home = '', away = ''] = [sides.value.home, sides.value.away].map(clubNames(own.league));
  const hasScore = happened.value !== 'postponed' && happened.value !== 'both-forfeit';
  const save = async (): Promise<void> => {
    if (!(await entry.save())) return;
    close();
    confirmChange(own, t.saved);
  };
  const remove = async (): Promise<void> => {
    if (!(await entry.remove())) return;
    close();
    if (row.saved) confirmChange(own, t.removed);
  };

  const options = [
    ['normal', t.normal],
    ['postponed', t.postponed],
    ['for-home', t.awardedTo(home)],
    ['for-away', t.awardedTo(away)],
    ['both-forfeit', t.bothForfeit],
  ] as const;
  return (
    <Sheet
      title={`${home} – ${away}`}
      close={close}
      onSubmit={save}
      actions={
        <>
          <GoalPad />
          <SheetButtons close={close} />
        </>
      }
    >
      <Radios<Happened> label={t.what} value={happened.value} options={options} onChange={entry.choose} />
      <div class="card match">
        <ScoreBoxes
          home={home}
          away={away}
          goals={goals.value}
          onChange={bound(goals).onChange}
          disabled={!hasScore}
          problem={problem.value}
        />
      </div>
      <div class="fields">
        <Field label={t.date} type="date" value={date} error={entry.isBadDate() ? t.badDate : null} />
        <Field label={t.time} type="time" value={time} />
      </div>
      <Field label={t.ground} value={ground} maxLength={LIMITS.nameLength} />
      <div class="notes">
        <LinkButton icon={ArrowLeftRight} label={t.swap} onClick={entry.swap} />
        <LinkButton icon={Trash2} label={t.remove} onClick={remove} />
      </div>
    </Sheet>
  );
}
