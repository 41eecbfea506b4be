import { useSignal } from '@preact/signals';
import { ArrowLeftRight, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isDay } from '../../../core/days';
import { clubNames, type Match, UNSCHEDULED } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { removeMatches } from '../../../core/league/matches';
import {
  type EntryProblem,
  type EntryRow,
  saveMatch,
  type TypedMatch,
  typedOutcome,
} from '../../../core/league/round-entry';
import { tidyName } from '../../../core/names';
import { roundsText } from '../../../i18n/rounds';
import { Field, Radios } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { Desk, DeskProps } from '../desk';
import { draftFor } from './drafts';
import { ScoreBoxes } from './score-boxes';

type Happened = 'normal' | 'postponed' | 'for-home' | 'for-away' | 'both-forfeit';

function whatHappened(match: Match | null): Happened {
  if (match?.status === 'awarded') return match.score[0] >= match.score[1] ? 'for-home' : 'for-away';
  return match?.status === 'postponed' || match?.status === 'both-forfeit' ? match.status : 'normal';
}

interface MatchSheetProps extends DeskProps, Closable {
  readonly row: EntryRow;
  readonly inOpening: boolean;
}

function MatchSheet({ desk, row, inOpening, close }: MatchSheetProps): VNode {
  const { match: t, problem: problemText } = roundsText();
  const league = desk.league();
  const schedule = row.saved ?? UNSCHEDULED;
  const sides = useSignal({ home: row.home, away: row.away });
  const happened = useSignal(whatHappened(row.saved));
  const goals = useSignal<TypedMatch['goals']>(row.goals);
  const date = useSignal(schedule.date ?? '');
  const time = useSignal(schedule.time ?? '');
  const ground = useSignal(schedule.ground ?? '');
  const problem = useSignal<EntryProblem | null>(null);
  const messageId = useId();
  const [home = '', away = ''] = [sides.value.home, sides.value.away].map(clubNames(league));
  const hasScore = happened.value !== 'postponed' && happened.value !== 'both-forfeit';
  const isBadDate = date.value !== '' && !isDay(date.value);

  const choose = (choice: Happened): void => {
    const won = String(league.rules.forfeitGoals);
    happened.value = choice;
    goals.value = choice === 'for-home' ? [won, '0'] : choice === 'for-away' ? ['0', won] : ['', ''];
  };
  const swap = (): void => {
    sides.value = { home: sides.value.away, away: sides.value.home };
    goals.value = [goals.value[1], goals.value[0]];
    if (happened.value.startsWith('for-'))
      happened.value = happened.value === 'for-home' ? 'for-away' : 'for-home';
  };
  const finish = async (message: string): Promise<void> => {
    await draftFor(desk.key).forget([row]);
    close();
    desk.done(message);
  };
  const save = async (): Promise<void> => {
    const chosen = happened.value;
    const typed = typedOutcome({ ...row, goals: goals.value }, chosen === 'normal' ? 'played' : 'awarded');
    problem.value = typed.ok ? null : typed.problem;
    if (!typed.ok || isBadDate) return;
    const match: Match = {
      round: row.round,
      ...sides.value,
      ...(chosen === 'postponed' || chosen === 'both-forfeit'
        ? { status: chosen, score: null }
        : typed.value),
      date: date.value || null,
      time: time.value.slice(0, 5) || null,
      ground: tidyName(ground.value) || null,
    };
    const saving = await desk.attempt((stored) => saveMatch(stored, row, match, inOpening));
    if (!saving.ok) problem.value = saving.problem;
    else if (saving.value) await finish(t.saved);
  };
  const remove = async (): Promise<void> => {
    if (!row.saved) return draftFor(desk.key).forget([row]).then(close);
    if (await desk.change((stored) => removeMatches(stored, [row]))) await finish(t.removed);
  };

  const options = [
    ['normal', t.normal],
    ['postponed', t.postponed],
    ['for-home', t.awardedTo(home)],
    ['for-away', t.awardedTo(away)],
    ['both-forfeit', t.bothForfeit],
  ] as const;
  return (
    <Sheet title={`${home} – ${away}`} close={close} onSubmit={save} actions={<SheetButtons close={close} />}>
      <Radios<Happened> label={t.what} value={happened.value} options={options} onChange={choose} />
      <div class="card match">
        <ScoreBoxes
          home={home}
          away={away}
          goals={goals.value}
          onChange={(typed) => {
            goals.value = typed;
          }}
          twoDigits
          disabled={!hasScore}
          invalid={problem.value ? { side: problem.value.side, messageId } : undefined}
        />
        {problem.value && (
          <p id={messageId} class="error" role="alert">
            {problemText[problem.value.code]}
          </p>
        )}
      </div>
      <div class="fields">
        <Field label={t.date} type="date" value={date} error={isBadDate ? t.badDate : null} />
        <Field label={t.time} type="time" value={time} />
      </div>
      <Field label={t.ground} value={ground} maxLength={LIMITS.nameLength} />
      <div class="notes">
        <button type="button" class="link-button" onClick={swap}>
          <ArrowLeftRight /> {t.swap}
        </button>
        <button type="button" class="link-button" onClick={remove}>
          <Trash2 /> {t.remove}
        </button>
      </div>
    </Sheet>
  );
}

export function openMatchSheet(desk: Desk, row: EntryRow, inOpening: boolean): void {
  openSheet((close) => <MatchSheet desk={desk} row={row} inOpening={inOpening} close={close} />);
}
