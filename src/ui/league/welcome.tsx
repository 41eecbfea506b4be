import { ArchiveRestore, ClipboardPaste, ListPlus, Sparkles, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { welcomeText } from '../../i18n/welcome';
import { app } from '../../state/app';
import { leaguesOf } from '../../state/league/leagues';
import { loadForTap } from '../kit/lazy';
import { RowButton } from '../kit/row-button';
import { Screen } from '../kit/screen';
import { openPasteSheet } from './import/entry-points';
import { OpenFileButton } from './import/open-file-button';
import './welcome.css';

const newLeague = (): Promise<typeof import('./setup/new-league')> =>
  loadForTap(import('./setup/new-league'));

export function Welcome(): VNode {
  const t = welcomeText();
  const isFirst = leaguesOf(app).kept.value.length === 0;
  return (
    <Screen title={isFirst ? 'Salão' : t.newLeague} class={isFirst ? 'welcome first' : 'welcome'}>
      <div class="columns">
        {isFirst && (
          <div class="tiles stack">
            <h2>{t.tagline}</h2>
            <p>{t.pitch}</p>
          </div>
        )}
        <div class="stack">
          <div>
            <OpenFileButton primary />
            <p class="muted">{t.openHint}</p>
          </div>
          <div class="card list">
            <RowButton
              icon={ListPlus}
              label={t.start}
              hint={t.startHint}
              onClick={async () => (await newLeague()).startLeague()}
            />
            <RowButton
              icon={Trophy}
              label={t.cup}
              hint={t.cupHint}
              onClick={async () => (await loadForTap(import('./setup/cup/new-cup'))).startCup()}
            />
            <RowButton
              icon={ClipboardPaste}
              label={t.paste}
              hint={t.pasteHint}
              onClick={() => openPasteSheet()}
            />
            <RowButton
              icon={Sparkles}
              label={t.sample}
              hint={t.sampleHint}
              onClick={async () => (await newLeague()).trySample()}
            />
            {leaguesOf(app).deleted.value.length > 0 && (
              <RowButton
                icon={ArchiveRestore}
                label={t.deletedLeagues}
                hint=""
                onClick={async () =>
                  (await loadForTap(import('./setup/deleted-leagues-sheet'))).openDeletedLeagues()
                }
              />
            )}
          </div>
        </div>
      </div>
    </Screen>
  );
}
