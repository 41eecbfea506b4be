import { ArrowLeftRight, Scale, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Leg, Tie } from '../../../core/league/cup/bracket';
import { removeTie } from '../../../core/league/cup/draw';
import { tieWith } from '../../../core/league/cup/entry';
import { scheduleLeg } from '../../../core/league/cup/fixtures';
import { scheduleRound } from '../../../core/league/cup/rounds';
import type { EntryRow } from '../../../core/league/entry/round-entry';
import { type Edit, type League, type Schedule, UNSCHEDULED } from '../../../core/league/league';
import { cupSetupText } from '../../../i18n/cup-setup';
import { roundsText } from '../../../i18n/rounds';
import { createCupMatchEntry } from '../../../state/league/cup/match-entry';
import { createScheduleEntry } from '../../../state/league/entry/schedule-entry';
import type { OwnLeague } from '../../../state/league/open-league';
import { LinkButton } from '../../kit/buttons';
import { bound, Checkbox } from '../../kit/fields';
import { closeSheets, openSheet } from '../../kit/overlays';
import { MatchForm, ScheduleFields } from '../rounds/match-sheet';
import { EditSheet, type SetupProps } from '../setup/edit-sheet';
import { commit, confirmChange } from '../widgets/changes';
import { cupRoundName, sideName } from '../widgets/cup/labels';
import { cupQuestions, settleAgain } from '../widgets/cup/questions';

export async function settleTie(own: OwnLeague, tie: Tie): Promise<void> {
  if (!(await settleAgain(own, tie))) return;
  closeSheets();
  confirmChange(own, cupSetupText().settle.saved);
}

function CupMatchSheet({ own, row, close }: SetupProps & { readonly row: EntryRow }): VNode {
  const [t, words] = [roundsText().match, cupSetupText()];
  const { entry, extraTime, save } = useMemo(() => createCupMatchEntry(own, row), []);
  const { tie, leg } = tieWith(own.league, row) ?? {};
  const isLastLeg = tie && leg === tie.legs.at(-1);
  const wasLevel = isLastLeg && (tie.state === 'level' || tie.by === 'penalties' || tie.by === 'lots');
  const submit = async (): Promise<boolean> => {
    if (!(await save(cupQuestions))) return false;
    close();
    confirmChange(own, t.saved);
    return true;
  };
  const afterScore = isLastLeg && entry.happened.value === 'normal' && (
    <div class="notes">
      <Checkbox checked={extraTime.value} onChange={bound(extraTime).onChange}>
        {words.settle.hadExtraTime}
      </Checkbox>
      {wasLevel && <LinkButton icon={Scale} label={words.settle.open} onClick={() => settleTie(own, tie)} />}
    </div>
  );
  return (
    <MatchForm
      own={own}
      entry={entry}
      save={submit}
      close={close}
      afterScore={afterScore}
      isKnockout={Boolean(tie)}
    >
      <div class="notes">
        <LinkButton icon={ArrowLeftRight} label={t.swap} onClick={entry.swap} />
        {tie && !leg?.slot && tie.legs.some(({ match }) => match) && (
          <LinkButton
            icon={Trash2}
            label={words.entry.removeTie}
            onClick={async () =>
              (await commit(own, (stored) => removeTie(stored, tie), t.removed)) && close()
            }
          />
        )}
      </div>
    </MatchForm>
  );
}

interface ScheduleSheetProps extends SetupProps {
  readonly title: string;
  readonly hint?: string;
  readonly schedule: Schedule;
  readonly apply: (league: League, schedule: Schedule) => League;
}

function ScheduleSheet({ schedule, apply, hint, ...sheet }: ScheduleSheetProps): VNode {
  const entry = useMemo(() => createScheduleEntry(schedule), []);
  const edit = (): Edit | null => {
    const typed = entry.schedule();
    return typed && ((stored) => apply(stored, typed));
  };
  return (
    <EditSheet {...sheet} done={cupSetupText().entry.dateSaved} edit={edit}>
      <ScheduleFields entry={entry} />
      {hint && <p class="muted">{hint}</p>}
    </EditSheet>
  );
}

export function openMatchSheet(own: OwnLeague, row: EntryRow): void {
  openSheet((close) => <CupMatchSheet own={own} row={row} close={close} />);
}

/** A match that lacks a club can only be given its day and pitch. */
export function openLegSheet(own: OwnLeague, leg: Leg): void {
  const title = `${sideName(own.league, leg.home)} – ${sideName(own.league, leg.away)}`;
  const apply = (league: League, schedule: Schedule): League => scheduleLeg(league, leg, schedule);
  openSheet((close) => <ScheduleSheet own={own} close={close} title={title} schedule={leg} apply={apply} />);
}

export function openRoundDateSheet(own: OwnLeague, round: number): void {
  openSheet((close) => (
    <ScheduleSheet
      own={own}
      close={close}
      title={cupRoundName(own.league, round)}
      hint={cupSetupText().entry.dateHint}
      schedule={UNSCHEDULED}
      apply={(league, schedule) => scheduleRound(league, round, schedule)}
    />
  ));
}
