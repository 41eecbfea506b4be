import { ArrowLeftRight, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { EntryRow } from '../../../core/league/entry/round-entry';
import { clubNames, isDecided } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { roundsText } from '../../../i18n/rounds';
import { createMatchEntry, type Happened, type MatchEntry } from '../../../state/league/entry/match-entry';
import type { ScheduleEntry } from '../../../state/league/entry/schedule-entry';
import { LinkButton } from '../../kit/buttons';
import { Checkbox, Field, Radios, Select } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { ScorersButton } from '../scorers/open-scorers';
import { confirmChange, type OwnProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';
import { GoalPad } from '../widgets/goals/goal-pad';
import { ScoreBoxes } from '../widgets/goals/score-boxes';
import { pairingQuestions } from './pairing-questions';

interface MatchSheetProps extends OwnProps, Closable {
  readonly row: EntryRow;
  readonly inOpening: boolean;
}

const TOLD_BY_THE_BUTTONS = ['club-has-result', 'twice-in-round', 'has-score'];

interface MatchFormProps extends OwnProps, Closable {
  readonly entry: MatchEntry;
  /** True once it has stored the match and closed the sheet. */
  readonly save: () => Promise<boolean>;
  readonly isKnockout?: boolean;
  /** What a competition adds under the score. */
  readonly afterScore?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function ScheduleFields({ entry }: { readonly entry: ScheduleEntry }): VNode {
  const t = roundsText().match;
  return (
    <>
      <div class="fields">
        <Field label={t.date} type="date" value={entry.date} error={entry.isBadDate() ? t.badDate : null} />
        <Field label={t.time} type="time" value={entry.time} />
      </div>
      <Field label={t.ground} value={entry.ground} maxLength={LIMITS.nameLength} />
    </>
  );
}

/** What happened in a match, and when and where. */
export function MatchForm({
  own,
  entry,
  save,
  close,
  isKnockout,
  afterScore,
  children,
}: MatchFormProps): VNode {
  const t = roundsText().match;
  const { pairing, happened, goals, problem } = entry;
  const nameOf = clubNames(own.league);
  const [home, away] = [nameOf(pairing.value.home), nameOf(pairing.value.away)];
  const [replaced, toErase] = [entry.replaced.value, entry.toErase.value];
  const isAboutBoxes = !TOLD_BY_THE_BUTTONS.includes(problem.value?.code ?? '');

  const options = [
    ['normal', t.normal],
    ['postponed', t.postponed],
    ['for-home', t.awardedTo(home)],
    ['for-away', t.awardedTo(away)],
    ['both-forfeit', isKnockout ? t.bothOut : t.bothForfeit],
  ] as const;
  return (
    <Sheet
      title={`${home} – ${away}`}
      close={close}
      onSubmit={save}
      actions={
        <>
          <GoalPad />
          {entry.exchanged.value
            .filter((other) => !isDecided(other))
            .map((other) => (
              <p key={other.home} class="notice" role="status">
                {t.exchanged(`${nameOf(other.home)} – ${nameOf(other.away)}`)}
              </p>
            ))}
          {toErase && (
            <div class="notice warning with-choice">
              <Checkbox checked={entry.mayErase.value} onChange={entry.allowErasing}>
                {t.erase(toErase.join('–'))}
              </Checkbox>
            </div>
          )}
          {replaced && !toErase && (
            <p class="notice warning" role="status">
              {t.replaces(replaced.join('–'))}
            </p>
          )}
          {entry.losingScorers.value.map((club) => (
            <p key={club} class="notice warning" role="status">
              {t.losesScorers(nameOf(club))}
            </p>
          ))}
          <SheetButtons
            close={close}
            error={!isAboutBoxes && problem.value && roundsText().problem[problem.value.code]}
          />
        </>
      }
    >
      <Radios<Happened> label={t.what} value={happened.value} options={options} onChange={entry.choose} />
      <div class="card match">
        <ScoreBoxes
          home={home}
          away={away}
          goals={goals.value ?? toErase ?? ['', '']}
          onChange={entry.type}
          disabled={goals.value === null}
          problem={isAboutBoxes ? problem.value : null}
        />
      </div>
      {afterScore}
      {happened.value === 'normal' && (
        <ScorersButton own={own} pairing={pairing.value} goals={goals.value} save={save} />
      )}
      <ScheduleFields entry={entry} />
      {children}
    </Sheet>
  );
}

export function MatchSheet({ own, row, inOpening, close }: MatchSheetProps): VNode {
  const t = roundsText().match;
  const entry = useMemo(() => createMatchEntry(own, row, inOpening), []);
  const { pairing } = entry;
  const save = async (): Promise<boolean> => {
    if (!(await entry.save(pairingQuestions(own.league)))) return false;
    close();
    confirmChange(own, t.saved);
    return true;
  };
  const remove = async (): Promise<void> => {
    if (!(await entry.remove())) return;
    close();
    if (row.saved) confirmChange(own, t.removed);
  };
  return (
    <MatchForm own={own} entry={entry} save={save} close={close}>
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
        <summary>{t.changeClubs}</summary>
        <div class="stack">
          {(['home', 'away'] as const).map((side) => (
            <Select
              key={side}
              label={t[side]}
              value={pairing.value[side]}
              options={clubOptions(own.league)}
              onChange={(club) => entry.pick(side, club)}
            />
          ))}
        </div>
      </details>
      <div class="notes">
        <LinkButton icon={ArrowLeftRight} label={t.swap} onClick={entry.swap} />
        <LinkButton icon={Trash2} label={t.remove} onClick={remove} />
      </div>
    </MatchForm>
  );
}
