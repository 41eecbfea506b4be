import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { lowestWins } from '../../core/scores/boards';
import { addBoard, deleteBoard, editBoard, hasEntries } from '../../core/scores/game-boards';
import type { GameBoard, Keeps } from '../../core/scores/scores';
import { scoreBoardsText } from '../../i18n/score-boards';
import { scoreFormsText } from '../../i18n/score-forms';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { scoresHref } from '../arcade-routes';
import { SubmitButton } from '../kit/buttons';
import { bound, Checkbox, Field, Radios } from '../kit/fields';
import { RowButton } from '../kit/row-button';
import { type Closable, Sheet } from '../kit/sheet';
import { go } from '../router';
import { attempt, perform } from './outcome';

const KINDS: readonly Keeps[] = ['highest', 'fastest', 'lowest', 'sum'];

/** Adds a board for a machine or game, or changes one. */
export function BoardSheet({ board, close }: Closable & { readonly board?: GameBoard }): VNode {
  const t = scoreFormsText();
  const words = scoreBoardsText();
  const { scores } = arcadeOf(app);
  const name = useSignal(board?.name ?? '');
  const keeps = useSignal(board?.keeps ?? 'highest');
  const feedsMain = useSignal(board?.feedsMain ?? false);
  const error = useSignal<string | null>(null);
  const isInUse = board && hasEntries(scores.value, board.id);
  const kinds = KINDS.filter((kind) => !isInUse || (kind === 'fastest') === (board.keeps === 'fastest'));

  const save = async (): Promise<void> => {
    const settings = { name: name.value, keeps: keeps.value, feedsMain: feedsMain.value };
    if (
      board?.name === settings.name &&
      board.keeps === settings.keeps &&
      board.feedsMain === settings.feedsMain
    )
      return close();
    error.value = await attempt((latest) =>
      board ? editBoard(latest, board.id, settings) : addBoard(latest, settings),
    );
    if (!board && !error.value) go(scoresHref('games', '', scores.value.boards.at(-1)?.id));
  };
  return (
    <Sheet
      title={board ? words.editBoard : words.newBoard}
      close={close}
      onSubmit={save}
      actions={<SubmitButton label={board ? shellText().save : t.addBoard} />}
    >
      <Field
        label={t.boardName}
        value={name}
        placeholder={t.boardExample}
        error={error.value}
        autofocus={!board}
      />
      <Radios
        label={t.whatCounts}
        options={kinds.map((kind) => [kind, words.keeps[kind]])}
        {...bound(keeps)}
      />
      {!lowestWins(keeps.value) && (
        <Checkbox checked={feedsMain.value} onChange={(checked) => (feedsMain.value = checked)}>
          {t.alsoMain}
        </Checkbox>
      )}
      {board && (
        <div class="card list">
          <RowButton
            icon={Trash2}
            label={t.removeBoard}
            hint={t.mainStays}
            onClick={() => perform((latest) => deleteBoard(latest, board.id))}
          />
        </div>
      )}
    </Sheet>
  );
}
