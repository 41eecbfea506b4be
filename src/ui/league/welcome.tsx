import { ArchiveRestore, ClipboardPaste, Link, ListPlus, type LucideIcon, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { leagueText } from '../../i18n/league';
import { withTexts } from '../kit/lazy';
import { Screen } from '../kit/screen';
import { go } from '../router';
import { openPasteSheet } from './import/entry-points';
import { OpenFileButton } from './import/open-file-button';
import { shelf } from './models';
import { linkLastRead } from './view';
import './welcome.css';

const beginnings = (): Promise<typeof import('./setup/beginnings')> =>
  withTexts(import('./setup/beginnings'));

interface WayInProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly hint?: string;
  readonly onClick: () => void;
}

function WayIn({ icon: Icon, label, hint, onClick }: WayInProps): VNode {
  return (
    <button type="button" onClick={onClick}>
      <Icon />
      <span>
        <strong>{label}</strong> <small>{hint}</small>
      </span>
    </button>
  );
}

export function Welcome(): VNode {
  const t = leagueText().welcome;
  const link = linkLastRead.value;
  return (
    <Screen title="Salão" class="welcome">
      <div class="columns">
        <div class="tiles stack">
          <h2>{t.tagline}</h2>
          <p>{t.pitch}</p>
        </div>
        <div class="stack">
          {link && (
            <div class="card list">
              <WayIn icon={Link} label={t.backToLink} hint={link.name} onClick={() => go(link.href)} />
            </div>
          )}
          <div>
            <OpenFileButton primary />
            <p class="muted">{t.openHint}</p>
          </div>
          <div class="card list">
            <WayIn
              icon={ListPlus}
              label={t.start}
              hint={t.startHint}
              onClick={async () => (await beginnings()).startLeague()}
            />
            <WayIn
              icon={ClipboardPaste}
              label={t.paste}
              hint={t.pasteHint}
              onClick={() => openPasteSheet()}
            />
            <WayIn
              icon={Sparkles}
              label={t.sample}
              hint={t.sampleHint}
              onClick={async () => (await beginnings()).trySample()}
            />
            {shelf.bin.value.length > 0 && (
              <WayIn
                icon={ArchiveRestore}
                label={t.bin}
                onClick={async () => (await withTexts(import('./setup/bin-sheet'))).openBin()}
              />
            )}
          </div>
        </div>
      </div>
    </Screen>
  );
}
