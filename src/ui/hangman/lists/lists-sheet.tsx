import { Apple, type LucideIcon, Pencil, Play, Plus, QrCode, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { isFruitList } from '../../../core/hangman/numbers';
import type { OwnList } from '../../../formats/stored/arcade';
import { formatNumber } from '../../../i18n/format';
import { hangmanListsText } from '../../../i18n/hangman-lists';
import { hangmanMenuText } from '../../../i18n/hangman-menu';
import { app } from '../../../state/app';
import { arcadeOf } from '../../../state/arcade/arcade';
import { hangmanOf } from '../../../state/arcade/hangman';
import { createListEditor } from '../../../state/arcade/list-editor';
import { isReceived, ownListsOf } from '../../../state/arcade/own-lists';
import { hangmanHref } from '../../arcade-routes';
import { Button, IconButton, LinkButton } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { FileButton } from '../../kit/file-button';
import { closeSheets, openSheet } from '../../kit/overlays';
import { RowButton } from '../../kit/row-button';
import { type Closable, Sheet } from '../../kit/sheet';
import { go } from '../../router';
import { EditorSheet } from './editor-sheet';
import './lists.css';
import { SendSheet } from './send-sheet';

async function playList(list: string): Promise<void> {
  await hangmanOf(app).deal('free', { list });
  closeSheets();
  go(hangmanHref());
}

function showEditor(title: string, source?: OwnList | File): void {
  const editor = createListEditor(app, source);
  openSheet((close) => <EditorSheet title={title} editor={editor} play={playList} close={close} />);
}

async function discard({ id, name }: OwnList): Promise<void> {
  const t = hangmanListsText();
  if (!(await confirm({ title: t.deleteTitle(name), text: t.deleteWarning, yes: t.delete, danger: true })))
    return;
  await ownListsOf(app).discard(id);
  if (hangmanOf(app).opened.peek()?.mode === 'free') await hangmanOf(app).open('free');
}

function ListRow({ list, isInPlay }: { readonly list: OwnList; readonly isInPlay: boolean }): VNode {
  const t = hangmanListsText();
  const notes = [
    t.words(list.count, formatNumber(list.count)),
    isReceived(list) && t.received,
    isInPlay && t.inPlay,
  ];
  const action = (icon: LucideIcon, label: string, onClick: () => void): VNode => (
    <LinkButton icon={icon} label={label} aria-label={`${label} ${list.name}`} onClick={onClick} />
  );
  return (
    <li>
      <span class="grow">
        <b>{list.name}</b>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <IconButton icon={Trash2} label={t.deleteList(list.name)} onClick={() => discard(list)} />
      <div class="row">
        {action(Play, t.play, () => playList(list.id))}
        {action(QrCode, t.send, () => openSheet((close) => <SendSheet list={list} close={close} />))}
        {!isReceived(list) && action(Pencil, t.edit, () => showEditor(t.editTitle, list))}
      </div>
    </li>
  );
}

export function ListsSheet({ close }: Closable): VNode {
  const t = hangmanListsText();
  const lists = ownListsOf(app).lists.value;
  const inPlay = arcadeOf(app).current.value.play.deck.list;
  const actions = (
    <>
      <FileButton onFile={(file) => showEditor(file.name, file)}>{t.open}</FileButton>
      <Button primary icon={Plus} label={t.create} onClick={() => showEditor(t.create)} />
    </>
  );
  return (
    <Sheet title={hangmanMenuText().ownLists} close={close} actions={actions}>
      {!isFruitList(inPlay) && (
        <div class="card list">
          <RowButton icon={Apple} label={t.fruits} onClick={() => playList('frutas')} />
        </div>
      )}
      {lists.length > 0 && (
        <ul class="card list word-lists">
          {lists.map((list) => (
            <ListRow key={list.id} list={list} isInPlay={list.id === inPlay} />
          ))}
        </ul>
      )}
      <p>{t.about}</p>
    </Sheet>
  );
}
