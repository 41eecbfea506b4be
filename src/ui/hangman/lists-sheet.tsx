import { Play, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { OwnList } from '../../formats/stored/arcade';
import { formatNumber } from '../../i18n/format';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { ownListsOf } from '../../state/arcade/own-lists';
import { IconButton } from '../kit/buttons';
import { confirm } from '../kit/confirm';
import { FileButton } from '../kit/file-button';
import { closeSheets, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { go } from '../router';
import { hangmanHref } from '../routes';
import { ListPreview } from './list-preview';

async function playList(list: string): Promise<void> {
  await hangmanOf(app).deal('free', { ...arcadeOf(app).current.peek().play.deck, list });
  closeSheets();
  go(hangmanHref());
}

async function discard({ id, name }: OwnList): Promise<void> {
  const t = hangmanMenuText().lists;
  if (!(await confirm({ title: t.deleteTitle(name), text: t.deleteWarning, yes: t.delete, danger: true })))
    return;
  await ownListsOf(app).discard(id);
  if (hangmanOf(app).opened.peek()?.mode === 'free') await hangmanOf(app).open('free');
}

export function ListsSheet({ close }: Closable): VNode {
  const t = hangmanMenuText().lists;
  const lists = ownListsOf(app).lists.value;
  const preview = (file: File): void =>
    openSheet((closePreview) => <ListPreview file={file} onKept={playList} close={closePreview} />);
  const actions = (
    <FileButton class="button primary" onFile={preview}>
      {t.open}
    </FileButton>
  );
  return (
    <Sheet title={hangmanMenuText().ownLists} close={close} actions={actions}>
      {lists.length > 0 && (
        <ul class="card list">
          {lists.map((list) => (
            <li key={list.id}>
              <span class="grow">
                {list.name}
                <small>{t.words(list.count, formatNumber(list.count))}</small>
              </span>
              <IconButton icon={Play} label={t.playList(list.name)} onClick={() => playList(list.id)} />
              <IconButton icon={Trash2} label={t.deleteList(list.name)} onClick={() => discard(list)} />
            </li>
          ))}
        </ul>
      )}
      <p>{t.about}</p>
      <p class="notice">
        {t.example.map((line) => (
          <span key={line}>
            {line}
            <br />
          </span>
        ))}
      </p>
    </Sheet>
  );
}
