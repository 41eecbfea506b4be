import { Eraser, ListChecks, Merge, Pencil, UserX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BoardView, isOneDay } from '../../core/scores/boards';
import { entriesOf, strikeEntries, takenElsewhere } from '../../core/scores/entries';
import { deletePlayer, lookalikesOf, playsGames } from '../../core/scores/players';
import { playerNamed } from '../../core/scores/points';
import { type Entry, HANGMAN, MAIN } from '../../core/scores/scores';
import { ordinal } from '../../i18n/figures';
import { formatNumber } from '../../i18n/format';
import { formatScore } from '../../i18n/format-score';
import { scoreFormsText } from '../../i18n/score-forms';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { SubmitButton } from '../kit/buttons';
import { openSheet } from '../kit/overlays';
import { RowButton } from '../kit/row-button';
import { Sheet } from '../kit/sheet';
import { viewName } from './board-names';
import { EntriesSheet } from './entries-sheet';
import { MergeSheet, RenameSheet } from './name-sheets';
import { finish, perform } from './outcome';
import { type FormProps, PointsFields, saveLabel, usePointsForm } from './points-sheet';
import { listed } from './shown-board';

interface RemovalsProps {
  readonly name: string;
  readonly view: BoardView;
  /** Theirs on that board. */
  readonly entries: readonly Entry[];
}

/** Where "remove" could mean more than the board on show, each way says what it takes. */
function Removals({ name, view, entries }: RemovalsProps): VNode {
  const t = scoreFormsText();
  const remove = (): unknown => perform((scores) => deletePlayer(scores, name));
  const everywhere = (
    <RowButton icon={UserX} label={t.removeEverywhere} hint={t.albumGoes} onClick={remove} />
  );
  if (view.board === MAIN && !view.period) {
    const scores = arcadeOf(app).scores.value;
    return playsGames(scores, name) ? (
      everywhere
    ) : (
      <RowButton icon={UserX} label={t.remove} onClick={remove} />
    );
  }
  const ids = entries.map(({ id }) => id);
  const { mainPoints, gameScores, hasStickers } = takenElsewhere(entries, view);
  const losses = [
    mainPoints === 0 ? t.mainStays : t.mainLoses(formatNumber(mainPoints)),
    gameScores > 0 && t.gamesLose(gameScores),
    hasStickers && t.stickersGo,
  ];
  return (
    <>
      <RowButton
        icon={Eraser}
        label={
          isOneDay(view.period) ? t.removeFromMonday : view.period ? t.removeFromMonth : t.removeFromGame
        }
        hint={losses.filter(Boolean).join(' ')}
        onClick={() => perform((scores) => strikeEntries(scores, ids))}
      />
      {everywhere}
    </>
  );
}

export function PlayerSheet({ name, view, close }: FormProps & { readonly name: string }): VNode {
  const t = scoreFormsText();
  const form = usePointsForm(view, name);
  const scores = arcadeOf(app).scores.value;
  const row = listed(view).rows.find((known) => known.name === name);
  const entries = entriesOf(scores, playerNamed(scores, name), view);
  const [lookalike] = useMemo(() => lookalikesOf(scores, name), [scores.names, name]);
  // Only the game itself scores on the hangman's board.
  const takesPoints = view.board !== HANGMAN;
  const correct = (): void =>
    openSheet((done) => <EntriesSheet name={name} view={view} entries={entries} close={done} />);
  const rename = (): void => openSheet((done) => <RenameSheet name={name} close={done} />);
  const merge = (): void => openSheet((done) => <MergeSheet name={name} other={lookalike} close={done} />);
  return (
    <Sheet
      title={name}
      close={close}
      onSubmit={() => form.addPoints().then(finish)}
      actions={takesPoints && <SubmitButton label={saveLabel(form)} />}
    >
      <p class="notice">
        {row
          ? t.standing(ordinal(row.rank), formatScore(row.score, form.keeps), viewName(scores, view))
          : t.notOnBoard}
      </p>
      {takesPoints && <PointsFields form={form} view={view} autofocus />}
      <div class="card list">
        {entries.length > 0 && <RowButton icon={ListChecks} label={t.theirScores} onClick={correct} />}
        <RowButton icon={Pencil} label={t.rename} onClick={rename} />
        <RowButton icon={Merge} label={lookalike ? t.mergeWith(lookalike) : t.merge} onClick={merge} />
        <Removals name={name} view={view} entries={entries} />
      </div>
    </Sheet>
  );
}
