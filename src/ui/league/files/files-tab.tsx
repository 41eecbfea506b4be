import { ClipboardPaste, Download, Save } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { writeLog } from '../../../formats/log/write';
import { language } from '../../../i18n/catalogue';
import { filesText } from '../../../i18n/files';
import type { BinaryFile } from '../../../state/league/in-place';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { openPasteSheet } from '../import/entry-points';
import { OpenFileButton } from '../import/open-file-button';
import { UnsavedNotice } from '../rounds/unsaved-notice';
import type { LeagueView, ViewProps } from '../view';
import { inPlaceFor } from './in-place';
import { downloadCsv, downloadLeague, downloadLog, downloadTable, replaceInPlace } from './saving';
import './files.css';

interface FileCardProps {
  readonly label: string;
  readonly hint: string;
  readonly onDownload: () => void;
  readonly children?: ComponentChildren;
}

function FileCard({ label, hint, onDownload, children }: FileCardProps): VNode {
  return (
    <li>
      <button type="button" class="link-button" onClick={onDownload}>
        <Download /> {label}
      </button>
      <p class="muted">{hint}</p>
      {children}
    </li>
  );
}

function ReplaceButton({ view, kind }: ViewProps & { readonly kind: BinaryFile }): VNode | null {
  const name = view.access === 'own' && inPlaceFor(view.key)[kind].name.value;
  if (!name) return null;
  return (
    <button type="button" class="button primary" onClick={() => replaceInPlace(view, kind)}>
      <Save /> {filesText().replace(name)}
    </button>
  );
}

function readLog({ league }: LeagueView): void {
  const log = writeLog(league, language());
  openSheet((close) => (
    <Sheet wide title={filesText().logTitle} close={close}>
      <pre class="log">{log}</pre>
    </Sheet>
  ));
}

export function FilesTab({ view }: ViewProps): VNode {
  const t = filesText();
  const hasOwnLayout = view.league.tableSource !== null;
  return (
    <div class="columns files">
      <section class="stack">
        <h2 class="spoken">{t.saveTitle}</h2>
        <UnsavedNotice view={view} />
        <ul class="card list file-cards">
          <FileCard
            label={t.table}
            hint={hasOwnLayout ? t.ownLayoutHint : t.tableHint}
            onDownload={() => downloadTable(view, 'own')}
          >
            <ReplaceButton view={view} kind="table" />
          </FileCard>
          <FileCard label={t.log} hint={t.logHint} onDownload={() => downloadLog(view)}>
            <button type="button" class="link-button inline" onClick={() => readLog(view)}>
              {t.readLog}
            </button>
          </FileCard>
          <FileCard label={t.league} hint={t.leagueHint} onDownload={() => downloadLeague(view)}>
            <ReplaceButton view={view} kind="league" />
          </FileCard>
        </ul>
      </section>
      <section class="stack">
        <h2>{t.openTitle}</h2>
        <p class="muted">{t.openHint}</p>
        <div class="row">
          <OpenFileButton />
          <button type="button" class="button" onClick={() => openPasteSheet()}>
            <ClipboardPaste /> {t.paste}
          </button>
        </div>
        <h2>{t.otherFormats}</h2>
        <div class="row">
          {(['table', 'results'] as const).map((what) => (
            <button key={what} type="button" class="button" onClick={() => downloadCsv(view, what)}>
              {t[`${what}Csv`]}
            </button>
          ))}
          {hasOwnLayout && (
            <button type="button" class="button" onClick={() => downloadTable(view, 'standard')}>
              {t.standardTable}
            </button>
          )}
        </div>
      </section>
    </div>
  );
}
