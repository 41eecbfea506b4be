import { Download, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { localDay } from '../../core/days';
import { makeBackup } from '../../formats/stored/backup';
import { settingsText } from '../../i18n/settings';
import { app } from '../../state/app';
import { createBackup } from '../../state/backup';
import { leaguesOf } from '../../state/league/leagues';
import { Button, LinkButton } from '../kit/buttons';
import { FileButton } from '../kit/file-button';
import { notify } from '../kit/overlays';
import { saveFile } from '../kit/save-file';
import { previewBackup } from './restore-sheet';

async function downloadBackup(): Promise<void> {
  await leaguesOf(app).loaded;
  const unsaved = leaguesOf(app).kept.value.filter(({ league, savedAt }) => savedAt < league.changedAt);
  const name = `salao-${localDay(app.now())}.json`;
  const content = makeBackup(await createBackup(app));
  if (!(await saveFile({ name, type: 'application/json', content }, settingsText().backup.downloaded)))
    return;
  for (const { key, league } of unsaved) await leaguesOf(app).markSaved(key, league);
}

async function askToPersist(): Promise<void> {
  const t = settingsText().backup;
  notify((await app.storage.persist()) ? t.protected : t.unprotected);
}

export function BackupCard(): VNode {
  const t = settingsText().backup;
  return (
    <section class="card padded stack">
      <h2>{t.title}</h2>
      <p>{t.about}</p>
      <div class="fields roomy">
        <Button primary icon={Download} label={t.download} onClick={downloadBackup} />
        <FileButton onFile={previewBackup}>
          <FolderOpen /> {t.restore}
        </FileButton>
      </div>
      <LinkButton label={t.protect} onClick={askToPersist} />
    </section>
  );
}
