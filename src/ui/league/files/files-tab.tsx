import { ClipboardPaste, Download, Save } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { writeLog } from '../../../formats/log/write';
import { language } from '../../../i18n/catalogue';
import { filesText } from '../../../i18n/files';
import { keptText } from '../../../i18n/kept';
import type { BinaryFile } from '../../../state/league/disk-file';
import type { OpenLeague } from '../../../state/league/open-league';
import { Button, LinkButton } from '../../kit/buttons';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { openPasteSheet } from '../import/entry-points';
import { OpenFileButton } from '../import/open-file-button';
import type { OpenProps } from '../widgets/changes';
import { UnsavedNotice } from '../widgets/unsaved-notice';
import { downloadCsv, downloadLeague, downloadLog, downloadTable, replaceInPlace } from './downloads';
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
      <LinkButton icon={Download} label={label} onClick={onDownload} />
      <p class="muted">{hint}</p>
      {children}
    </li>
  );
}

function ReplaceButton({ open, kind }: OpenProps & { readonly kind: BinaryFile }): VNode | null {
  const { own } = open;
  const name = own?.files[kind].name.value;
  if (!own || !name) return null;
  return (
    <Button primary icon={Save} label={filesText().replace(name)} onClick={() => replaceInPlace(own, kind)} />
  );
}

function readLog({ league }: OpenLeague): void {
  const log = writeLog(league, language());
  openSheet((close) => (
    <Sheet wide title={filesText().logTitle} close={close}>
      <pre class="log">{log}</pre>
    </Sheet>
  ));
}

export function FilesTab({ open }: OpenProps): VNode {
  const t = filesText();
  const hasOwnLayout = open.league.tableSource !== null;
  return (
    <div class="columns files">
      <section class="stack">
        <h2 class="spoken">{t.saveTitle}</h2>
        <UnsavedNotice open={open} />
        {open.own?.isOnlyHere && <p class="notice">{keptText().notInFile}</p>}
        <ul class="card list file-cards">
          <FileCard
            label={open.league.cup ? t.cup : t.league}
            hint={t.leagueHint}
            onDownload={() => downloadLeague(open)}
          >
            <ReplaceButton open={open} kind="league" />
          </FileCard>
          {!open.league.cup && (
            <FileCard
              label={t.table}
              hint={hasOwnLayout ? t.ownLayoutHint : t.tableHint}
              onDownload={() => downloadTable(open, 'own')}
            >
              <ReplaceButton open={open} kind="table" />
            </FileCard>
          )}
          <FileCard label={t.log} hint={t.logHint} onDownload={() => downloadLog(open)}>
            <Button class="link-button inline" label={t.readLog} onClick={() => readLog(open)} />
          </FileCard>
        </ul>
        {open.league.cup && <p class="notice">{t.noTableInCup}</p>}
      </section>
      <section class="stack">
        <h2>{t.openTitle}</h2>
        <p class="muted">{t.openHint}</p>
        <div class="row">
          <OpenFileButton />
          <Button icon={ClipboardPaste} label={t.paste} onClick={() => openPasteSheet()} />
        </div>
        <h2>{t.otherFormats}</h2>
        <div class="row">
          {(open.league.cup ? (['results'] as const) : (['table', 'results'] as const)).map((what) => (
            <Button key={what} label={t[`${what}Csv`]} onClick={() => downloadCsv(open, what)} />
          ))}
          {hasOwnLayout && <Button label={t.standardTable} onClick={() => downloadTable(open, 'standard')} />}
        </div>
      </section>
    </div>
  );
}
