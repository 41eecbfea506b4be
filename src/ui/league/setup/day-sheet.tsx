import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DAY_LIMITS, type DayOrder, type DayPart, orderDay } from '../../../core/league/day/lay-out';
import { byKickOff } from '../../../core/league/day/schedule';
import { dayText } from '../../../i18n/day';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import { createDayForm, type DaySearch } from '../../../state/league/entry/day-form';
import { askWorker } from '../../kit/ask-worker';
import { whileBusy } from '../../kit/busy';
import { bound, Checkbox, Field, numberOptions, Select } from '../../kit/fields';
import { closeSheets } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { go } from '../../router';
import { leagueHref } from '../../routes';
import { confirmChange } from '../widgets/changes';
import { KickOffs } from '../widgets/kick-offs';
import type { SetupProps } from './edit-sheet';
import './day-sheet.css';

const PARTS: readonly DayPart[] = ['all', 'groups', 'knockout'];

/** Where the worker cannot start, a pause is better than no answer. */
const inAWorker: DaySearch = (job, stop) =>
  askWorker<DayOrder>(
    new Worker(new URL('./day.worker.ts', import.meta.url), { type: 'module' }),
    job,
    stop,
  ).then(
    (done) => done?.answer ?? null,
    () => whileBusy(() => orderDay(job.matches, job.rules)),
  );

/** Gives the unplayed matches their times and pitches on one day. */
export function DaySheet({ own, close }: SetupProps): VNode {
  const t = dayText();
  const form = useMemo(() => createDayForm(app, own, t.pitch, inAWorker), []);
  useEffect(() => form.close, []);
  const refusal = useSignal<'refused' | 'changed' | null>(null);
  const { league } = own;
  const preview = form.preview.value;
  const isSearching = form.isSearching.value;
  const day = preview?.ok ? preview.value : null;
  const problem = preview && !preview.ok && t.problem[preview.problem](DAY_LIMITS);
  const save = async (): Promise<void> => {
    const outcome = await form.save();
    refusal.value = outcome === 'saved' ? null : outcome;
    if (outcome !== 'saved') return;
    closeSheets();
    go(leagueHref({ tab: 'rounds' }));
    confirmChange(own, t.saved);
  };
  const isUnconfirmed = day !== null && day.replaced > 0 && !form.mayReplace.value;
  const error = problem || (isUnconfirmed && t.confirmFirst);
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={save}
      actions={
        <>
          {day && day.replaced > 0 && (
            <div class="notice warning day-replaces">
              <Checkbox checked={form.mayReplace.value} onChange={bound(form.mayReplace).onChange}>
                {t.replace(day.replaced)}
              </Checkbox>
            </div>
          )}
          <SheetButtons
            close={close}
            error={refusal.value && (error || (refusal.value === 'changed' && t.changed))}
          />
        </>
      }
    >
      <div class="fields">
        <Field label={t.date} type="date" value={form.date} />
        <Field label={t.start} type="time" value={form.start} />
      </div>
      <div class="fields aligned day-figures">
        <Field label={t.length} inputMode="numeric" maxLength={3} value={form.length} />
        <Field label={t.pause} inputMode="numeric" maxLength={3} value={form.pause} />
        <Select label={t.pitches} options={numberOptions(1, DAY_LIMITS.pitches)} {...bound(form.pitches)} />
      </div>
      {league.cup?.draw.groups && (
        <Select
          label={t.matches}
          options={PARTS.map((part) => [part, t.part[part]] as const)}
          {...bound(form.part)}
        />
      )}
      <p class={problem && !isSearching ? 'notice warning' : 'notice'} role="status">
        {isSearching ? (
          shellText().working
        ) : day ? (
          <>
            <strong>{t.summary(day.matches.length, day.end)}</strong> {t.running(day.twiceRunning)}
          </>
        ) : (
          problem
        )}
      </p>
      {(form.alwaysRests.value || Boolean(day?.twiceRunning)) && (
        <Checkbox checked={form.alwaysRests.value} onChange={bound(form.alwaysRests).onChange}>
          {t.alwaysRests}
        </Checkbox>
      )}
      {day && (
        <KickOffs
          league={league}
          kickOffs={[...byKickOff(day.matches).values()].flat()}
          marked={league.ourClub}
        />
      )}
    </Sheet>
  );
}
