import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { eraseLeague, markLeague } from '../../../state/league/keeping';
import { type KeyedLeague, leaguesOf } from '../../../state/league/leagues';
import { IconButton, LinkButton } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { notify, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { showLeague } from '../widgets/changes';
import { progressOf } from '../widgets/progress';

export async function bringBack(key: string): Promise<void> {
  if (!(await markLeague(app, key, { deleted: false }))) return;
  showLeague(key);
  notify(setupText().deletedLeagues.restored);
}

async function erase({ key, league }: KeyedLeague): Promise<void> {
  const t = setupText().deletedLeagues;
  const question = { title: t.erase(league.name), text: t.eraseText, yes: t.eraseYes, danger: true };
  if (await confirm(question)) await eraseLeague(app, key);
}

function DeletedLeaguesSheet({ close }: Closable): VNode {
  const t = setupText().deletedLeagues;
  return (
    <Sheet title={t.title} close={close}>
      {leaguesOf(app).deleted.value.length === 0 && <p>{t.empty}</p>}
      {leaguesOf(app).deleted.value.map((kept) => (
        <div key={kept.key} class="card list">
          <div>
            <span class="grow">
              {kept.league.name} <small>{progressOf(kept.league)}</small>
            </span>
            <LinkButton label={t.restore} onClick={() => bringBack(kept.key)} />
            <IconButton
              icon={Trash2}
              size={20}
              label={t.erase(kept.league.name)}
              onClick={() => erase(kept)}
            />
          </div>
        </div>
      ))}
    </Sheet>
  );
}

export function openDeletedLeagues(): void {
  openSheet((close) => <DeletedLeaguesSheet close={close} />);
}
