import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { legsToKeep } from '../../../core/league/fixtures';
import { type ClubId, clubNames, pairingKey } from '../../../core/league/league';
import type { Earlier } from '../../../core/league/merge/earlier-results';
import { gamesInHand, isCovered } from '../../../core/league/opening';
import {
  type EntryProblem,
  entryRows,
  impossibleScore,
  saveRound,
  type TypedMatch,
} from '../../../core/league/round-entry';
import { freeClubs, roundToEnter } from '../../../core/league/rounds';
import { standingMatches } from '../../../core/league/standing-matches';
import { roundsText } from '../../../i18n/rounds';
import { shellText } from '../../../i18n/shell';
import { Checkbox } from '../../kit/fields';
import { notify } from '../../kit/overlays';
import { go } from '../../router';
import type { DeskProps } from '../desk';
import { openPasteSheet } from '../import/entry-points';
import { openSetup } from '../setup/open-setup';
import { draftFor } from './drafts';
import { EarlierChoice } from './earlier-choice';
import { EntryLine } from './entry-line';
import { whenOf } from './match-note';
import { openMatchSheet } from './match-sheet';
import { PairingPicker } from './pairing-picker';
import { Resting } from './resting';

interface RoundFormProps extends DeskProps {
  readonly round: number;
  readonly top: ComponentChildren;
  readonly aside: ComponentChildren;
}

export function RoundForm({ desk, round, top, aside }: RoundFormProps): VNode {
  const t = roundsText();
  const league = desk.league();
  const draft = draftFor(desk.key);
  const nameOf = clubNames(league);
  const rows = entryRows(league, draft.matches.value, round);
  const changed = rows.filter((row) => row.changed);
  const standing = useMemo(
    () =>
      new Map(
        standingMatches(league).flatMap((match) =>
          match.round === round ? [[pairingKey(match), match]] : [],
        ),
      ),
    [league, round],
  );
  const isEarlier = isCovered(league, { round });
  const inHand = useMemo(() => (isEarlier ? gamesInHand(league) : null), [league, isEarlier]);
  const earlier = useSignal<Earlier>(inHand && inHand.size < 2 ? 'in-opening' : 'played-late');
  const free = freeClubs(league, rows).filter(
    (club) => !inHand || earlier.value === 'in-opening' || inHand.has(club),
  );
  const twoDigits = useSignal(false);
  const problems = useSignal<readonly EntryProblem[]>([]);

  const form = useRef<HTMLFormElement>(null);
  const boxToFocus = useRef<{ key: string; side: number } | null>(null);
  useLayoutEffect(() => {
    const { key, side } = boxToFocus.current ?? { key: '', side: 0 };
    form.current?.querySelectorAll<HTMLElement>(`[data-pairing="${key}"] input`)[side]?.focus();
    boxToFocus.current = null;
  });

  const type = ({ home, away }: Pick<TypedMatch, 'home' | 'away'>, goals: TypedMatch['goals']): void => {
    const typed = { round, home, away, goals };
    problems.value = problems.value.filter(({ key }) => key !== pairingKey(typed));
    draft.type(typed);
  };
  const pair = (home: ClubId, away: ClubId): void => {
    boxToFocus.current = { key: pairingKey({ round, home, away }), side: 0 };
    type({ home, away }, ['', '']);
  };
  const discard = (): void => {
    const typed = draft.matches.peek().filter((match) => match.round === round);
    draft.forget(typed);
    notify(t.discarded, { label: shellText().undo, run: () => typed.forEach(draft.type) });
  };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (changed.length === 0) return notify(t.nothingToSave);
    const inOpening = isEarlier && earlier.value === 'in-opening';
    const typed = draft.matches.peek();
    const saving = await desk.attempt((stored) => saveRound(stored, typed, round, inOpening));
    if (!saving.ok) {
      boxToFocus.current = saving.problem[0] ?? null;
      problems.value = saving.problem;
    } else if (saving.value) {
      go('#/league');
      draft.forget(rows);
      desk.done(t.saved(round));
    }
  };
  const usualWhen = rows[0]?.saved && whenOf(rows[0].saved, 'short');

  return (
    <form ref={form} class="round-form">
      <div class="columns">
        <div class="stack">
          {top}
          {isEarlier && (
            <EarlierChoice
              value={earlier.value}
              onChange={(choice) => {
                earlier.value = choice;
              }}
            />
          )}
          {rows.length > 0 && (
            <ul class="card matches">
              {rows.map((row) => {
                const key = pairingKey(row);
                return (
                  <EntryLine
                    key={key}
                    row={row}
                    home={nameOf(row.home)}
                    away={nameOf(row.away)}
                    standing={standing.get(key)}
                    showsWhen={row.saved !== null && whenOf(row.saved, 'short') !== usualWhen}
                    twoDigits={twoDigits.value}
                    problem={impossibleScore(row) ?? problems.value.find((problem) => problem.key === key)}
                    onType={(goals) => type(row, goals)}
                    onMore={() => openMatchSheet(desk, row, isEarlier && earlier.value === 'in-opening')}
                  />
                );
              })}
            </ul>
          )}
          {rows.length > 0 && (
            <div class="notes">
              <Checkbox
                checked={twoDigits.value}
                onChange={(checked) => {
                  twoDigits.value = checked;
                }}
              >
                {t.twoDigits}
              </Checkbox>
              <p class="muted">{twoDigits.value ? t.twoDigitsHint : t.blankIsUnplayed}</p>
              <Resting league={league} round={round} free={free} />
            </div>
          )}
          {rows.length === 0 && legsToKeep(league) !== null && (
            <button type="button" class="link-button" onClick={() => openSetup(desk.key, 'fixtures')}>
              {t.drawFixtures}
            </button>
          )}
          {free.length > 1 && <PairingPicker league={league} free={free} onPair={pair} />}
          {changed.length > 0 && (
            <div class="notes">
              <button type="button" class="link-button" onClick={discard}>
                {t.discard}
              </button>
            </div>
          )}
        </div>
        {aside}
      </div>
      <div class="actions">
        {/* Taking the click spares the browser a submission, on which it would scan every box for autofill. */}
        <button type="submit" class="button primary" data-after-scores onClick={save}>
          {t.save}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => openPasteSheet(round === roundToEnter(league) ? {} : { round })}
        >
          {t.paste}
        </button>
      </div>
    </form>
  );
}
