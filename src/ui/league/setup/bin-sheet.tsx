import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import type { ShelvedLeague } from '../../../state/league/shelf';
import { confirm } from '../../kit/confirm';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { go } from '../../router';
import { shelf } from '../models';
import { progressOf } from '../progress';

export function showLeague(key: string): void {
  shelf.select(key);
  closeSheets();
  go('#/league');
}

export async function bringBack(key: string): Promise<void> {
  if (!(await shelf.mark(key, { deleted: false }))) return;
  showLeague(key);
  notify(setupText().bin.restored);
}

async function erase({ key, league }: ShelvedLeague): Promise<void> {
  const t = setupText().bin;
  if (!(await confirm({ title: t.erase(league.name), text: t.eraseText, yes: t.eraseYes, danger: true })))
    return;
  // Its draft and its links to files have keys that end with its own.
  for (const stored of await app.documents.keys())
    if (stored.endsWith(key)) await app.documents.remove(stored);
}

function BinSheet({ close }: Closable): VNode {
  const t = setupText().bin;
  return (
    <Sheet title={t.title} close={close}>
      {shelf.bin.value.length === 0 && <p>{t.empty}</p>}
      {shelf.bin.value.map((kept) => (
        <div key={kept.key} class="card list">
          <div>
            <span class="grow">
              {kept.league.name} <small>{progressOf(kept.league)}</small>
            </span>
            <button type="button" class="link-button" onClick={() => bringBack(kept.key)}>
              {t.restore}
            </button>
            <button
              type="button"
              class="icon-button"
              aria-label={t.erase(kept.league.name)}
              onClick={() => erase(kept)}
            >
              <Trash2 size={20} />
            </button>
          </div>
        </div>
      ))}
    </Sheet>
  );
}

export function openBin(): void {
  openSheet((close) => <BinSheet close={close} />);
}
