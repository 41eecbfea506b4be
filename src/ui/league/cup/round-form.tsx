import { CalendarDays, EllipsisVertical, Eraser } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import { bracketOf } from '../../../core/league/cup/bracket';
import { roundOfLeg, stageOfRound } from '../../../core/league/cup/cup';
import { type RoundPart, roundParts } from '../../../core/league/cup/rounds';
import type { EntryRow } from '../../../core/league/entry/round-entry';
import { clubNames, involves } from '../../../core/league/league';
import { isSamePairing, pairingKey } from '../../../core/league/pairings';
import { isSameWhen, usualWhen } from '../../../core/league/round-dates';
import { usesScorers } from '../../../core/league/scorers/counted';
import { cupText } from '../../../i18n/cup';
import { cupSetupText } from '../../../i18n/cup-setup';
import { roundsText } from '../../../i18n/rounds';
import { shellText } from '../../../i18n/shell';
import { type CupRoundEntry, createCupRoundEntry } from '../../../state/league/cup/round-typing';
import { Button, IconButton, LinkButton, SubmitButton } from '../../kit/buttons';
import { notify } from '../../kit/overlays';
import { go } from '../../router';
import { leagueHref } from '../../routes';
import { openPasteSheet } from '../import/entry-points';
import { EntryLine } from '../rounds/entry-line';
import { confirmChange, type OwnProps } from '../widgets/changes';
import { sideName } from '../widgets/cup/labels';
import { cupQuestions } from '../widgets/cup/questions';
import { GoalPad } from '../widgets/goals/goal-pad';
import { DrawEntry } from './draw-entry';
import { partTitle, tieRemark, WaitingLine } from './match-lines';
import { openLegSheet, openMatchSheet, openRoundDateSheet } from './match-sheets';

function Part({
  own,
  entry,
  part,
}: OwnProps & { readonly entry: CupRoundEntry; readonly part: RoundPart }): VNode {
  const { league } = own;
  const nameOf = clubNames(league);
  const hasScorers = usesScorers(league);
  const title = partTitle(part);
  const rows = entry.rows.value;
  const usual = usualWhen(rows.flatMap(({ saved }) => saved ?? []));
  const editMatch = useCallback((row: EntryRow): void => openMatchSheet(own, row), [own]);
  return (
    <>
      {title && <h2 class="part-title">{title}</h2>}
      <ul class="card matches">
        {part.matches.flatMap((match) =>
          rows
            .filter((row) => isSamePairing(row, match))
            .map((row) => (
              <EntryLine
                key={pairingKey(row)}
                own={own}
                row={row}
                home={nameOf(row.home)}
                away={nameOf(row.away)}
                counted={match}
                showsWhen={!isSameWhen(match, usual)}
                extra={null}
                isOurs={league.ourClub !== null && involves(match, league.ourClub)}
                remark={tieRemark(league, match)}
                problem={entry.problemOf(row)}
                hasScorers={hasScorers}
                onType={entry.type}
                onMore={editMatch}
              />
            )),
        )}
        {part.waiting.map(({ tie, leg }) => (
          <WaitingLine key={tie.number} league={league} tie={tie} leg={leg}>
            <IconButton
              icon={EllipsisVertical}
              size={20}
              label={roundsText().options(`${sideName(league, leg.home)} – ${sideName(league, leg.away)}`)}
              onClick={() => openLegSheet(own, leg)}
            />
          </WaitingLine>
        ))}
      </ul>
    </>
  );
}

interface CupRoundFormProps extends OwnProps {
  readonly round: number;
  readonly top: ComponentChildren;
}

export function CupRoundForm({ own, round, top }: CupRoundFormProps): VNode {
  const [t, words] = [roundsText(), cupSetupText().entry];
  const { league } = own;
  const entry = useMemo(() => createCupRoundEntry(own, round), [own, round]);
  const rows = entry.rows.value;
  const parts = useMemo(() => roundParts(league, round), [league, round]);
  const { isFixed, stages } = bracketOf(league);
  const stage = stages[stageOfRound(round)];
  const isToDraw = !isFixed && stage && round === roundOfLeg(stage.index, 0);

  const form = useRef<HTMLFormElement>(null);
  const discard = (): void => notify(t.discarded, { label: shellText().undo, run: entry.discard() });
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const outcome = await entry.save(cupQuestions);
    if (typeof outcome === 'object')
      form.current
        ?.querySelectorAll<HTMLElement>(`[data-pairing="${outcome.key}"] .goals-box`)
        [outcome.side]?.focus();
    else if (outcome === 'nothing-to-save') notify(t.nothingToSave);
    else if (outcome === 'saved') {
      go(leagueHref());
      confirmChange(own, words.saved);
    }
  };

  return (
    <form ref={form} class="round-form cup-matches">
      <div class="stack">
        {top}
        {parts.map((part) => (
          <Part key={part.group} own={own} entry={entry} part={part} />
        ))}
        {rows.length > 0 && (
          <p class="muted notes">
            {stageOfRound(round) >= 0 ? words.levelAsks : t.blankIsUnplayed}{' '}
            <span class="keyboard-hint">{t.keyboardHint}</span>
          </p>
        )}
        {isToDraw ? (
          <DrawEntry key={round} own={own} stage={stage} />
        ) : (
          parts.length === 0 && <p class="notice">{cupText().notDrawn}</p>
        )}
        <div class="notes">
          {parts.length > 0 && (
            <LinkButton
              icon={CalendarDays}
              label={words.setDate}
              onClick={() => openRoundDateSheet(own, round)}
            />
          )}
          {rows.some((row) => row.changed) && (
            <LinkButton icon={Eraser} label={t.discard} onClick={discard} />
          )}
        </div>
      </div>
      <div class="actions">
        <GoalPad />
        {rows.length > 0 && <SubmitButton label={words.save} onClick={save} />}
        <Button label={t.paste} onClick={() => openPasteSheet({})} />
      </div>
    </form>
  );
}
