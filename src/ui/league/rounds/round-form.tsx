import { useSignal } from '@preact/signals';
import { CalendarDays, Eraser } from 'lucide-preact';
import type { ComponentChildren, TargetedMouseEvent, VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { asExtraMeeting } from '../../../core/league/entry/extra-meetings';
import { type EntryRow, standingMatches } from '../../../core/league/entry/round-entry';
import { hasTooFewClubs, legsToKeep } from '../../../core/league/fixtures';
import { isCovered } from '../../../core/league/games-in-hand';
import { type ClubId, clubNames } from '../../../core/league/league';
import { isLarge } from '../../../core/league/limits';
import { roundToEnter } from '../../../core/league/next-round';
import { pairingKey } from '../../../core/league/pairings';
import { isSameWhen, usualWhen } from '../../../core/league/round-dates';
import { usesScorers } from '../../../core/league/scorers/counted';
import { roundsText } from '../../../i18n/rounds';
import { shellText } from '../../../i18n/shell';
import { createRoundEntry } from '../../../state/league/entry/round-typing';
import { afterPaint } from '../../kit/after-paint';
import { whileBusy } from '../../kit/busy';
import { Button, LinkButton, SubmitButton } from '../../kit/buttons';
import { bound } from '../../kit/fields';
import { drawWithWhatFollows } from '../../kit/hold-drawing';
import { notify, openSheet } from '../../kit/overlays';
import { quickKey, whilePressed } from '../../kit/quick-key';
import { go } from '../../router';
import { leagueHref } from '../../routes';
import { openPasteSheet } from '../import/entry-points';
import { openSetup } from '../setup/open-setup';
import { TooFewClubs } from '../setup/too-few-clubs';
import { confirmChange, type OwnProps } from '../widgets/changes';
import { EarlierChoice } from '../widgets/choices';
import { GoalPad } from '../widgets/goals/goal-pad';
import { DateSheet } from './date-sheet';
import { EntryLine } from './entry-line';
import { MatchSheet } from './match-sheet';
import { PairingPicker, Resting } from './pairing-picker';
import { pairingQuestions } from './pairing-questions';

interface RoundFormProps extends OwnProps {
  readonly round: number;
  /** The home club of the match to start in. */
  readonly home?: ClubId;
  readonly top: ComponentChildren;
  readonly aside: ComponentChildren;
}

export function RoundForm({ own, round, home: askedFor, top, aside }: RoundFormProps): VNode {
  const t = roundsText();
  const { league } = own;
  const entry = useMemo(() => createRoundEntry(own, round), [own, round]);
  const [rows, free] = [entry.rows.value, entry.free.value];
  const hasScorers = useMemo(() => usesScorers(league), [league]);
  const nameOf = clubNames(league);
  const counted = new Map(standingMatches(league, rows).map((match) => [pairingKey(match), match]));

  const form = useRef<HTMLFormElement>(null);
  const boxToFocus = useSignal({ key: '', side: 0 });
  useLayoutEffect(() => {
    const { key, side } = boxToFocus.value;
    form.current?.querySelectorAll<HTMLElement>(`[data-pairing="${key}"] input`)[side]?.focus();
  }, [boxToFocus.value]);

  // After the effects of a new screen, which would give the focus to its heading and scroll to its top.
  useEffect(() => {
    const row = entry.rows.peek().find(({ home }) => home === askedFor);
    if (row) boxToFocus.value = { key: pairingKey(row), side: 0 };
  }, [askedFor, round]);

  useEffect(own.prepare, [own]);

  const pair = (home: ClubId, away: ClubId): void => {
    boxToFocus.value = { key: pairingKey({ round, home, away }), side: 0 };
    entry.type(home, away, ['', '']);
  };
  const discard = (): void => notify(t.discarded, { label: shellText().undo, run: entry.discard() });
  const save = async (event: TargetedMouseEvent<HTMLElement>): Promise<void> => {
    event.preventDefault();
    // A keyboard clicks with no press, so one that was called off long ago would give the save its time.
    if (event.detail === 0) entry.workOut();
    const store = (): ReturnType<typeof entry.save> =>
      drawWithWhatFollows(() => entry.save(pairingQuestions(league)));
    const outcome = await (isLarge(league) ? whileBusy(store) : whilePressed(event.currentTarget, store));
    if (typeof outcome === 'object') boxToFocus.value = outcome;
    else if (outcome === 'nothing-to-save') notify(t.nothingToSave);
    else if (outcome === 'saved') {
      // Removing the form with the focus in it would lay out a page that is half drawn.
      form.current?.querySelector<HTMLElement>(':focus')?.blur();
      go(leagueHref());
      await afterPaint();
      confirmChange(own, t.saved(round));
    }
  };
  const editMatch = useCallback(
    (row: EntryRow): void =>
      openSheet((close) => <MatchSheet own={own} row={row} inOpening={entry.isInOpening()} close={close} />),
    [own, entry],
  );
  const saved = rows.flatMap((row) => row.saved ?? []);
  const usual = usualWhen(saved);
  const redate = (): void => openSheet((close) => <DateSheet own={own} round={round} close={close} />);

  return (
    <form ref={form} class="round-form">
      <div class="columns">
        <div class="stack">
          {top}
          {isCovered(league, { round }) && <EarlierChoice {...bound(entry.earlier)} />}
          {rows.length > 0 && (
            <ul class="card matches">
              {rows.map((row) => {
                const key = pairingKey(row);
                return (
                  <EntryLine
                    key={key}
                    own={own}
                    row={row}
                    home={nameOf(row.home)}
                    away={nameOf(row.away)}
                    counted={counted.get(key)}
                    isOurs={row.home === league.ourClub || row.away === league.ourClub}
                    showsWhen={row.saved !== null && !isSameWhen(row.saved, usual)}
                    extra={row.saved ? null : asExtraMeeting(league, row)}
                    problem={entry.problemOf(row)}
                    hasScorers={hasScorers}
                    onType={entry.type}
                    onMore={editMatch}
                  />
                );
              })}
            </ul>
          )}
          {rows.length > 0 && (
            <div class="notes">
              <p class="muted">
                {t.blankIsUnplayed} <span class="keyboard-hint">{t.keyboardHint}</span>
              </p>
              <Resting league={league} round={round} free={free} />
            </div>
          )}
          {hasTooFewClubs(league) && <TooFewClubs own={own} />}
          {rows.length === 0 && !hasTooFewClubs(league) && legsToKeep(league) !== null && (
            <LinkButton label={t.drawFixtures} onClick={() => openSetup(own, 'fixtures')} />
          )}
          {free.length > 1 && <PairingPicker key={round} league={league} free={free} onPair={pair} />}
          <div class="notes">
            {saved.length > 0 && <LinkButton icon={CalendarDays} label={t.redate.open} onClick={redate} />}
            {rows.some((row) => row.changed) && (
              <LinkButton icon={Eraser} label={t.discard} onClick={discard} />
            )}
          </div>
        </div>
        {aside}
      </div>
      <div class="actions">
        <GoalPad />
        {/* Taking the click spares the browser a submission, on which it would scan every box for autofill. */}
        <SubmitButton label={t.save} onClick={save} onPointerDownCapture={entry.workOut} {...quickKey} />
        <Button
          label={t.paste}
          onClick={() => openPasteSheet(round === roundToEnter(league) ? {} : { round })}
        />
      </div>
    </form>
  );
}
