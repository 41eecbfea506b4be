import { useSignal } from '@preact/signals';
import { ClipboardPaste, Download, FolderOpen, ListPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Language } from '../../core/language';
import { THEMES } from '../../formats/stored/preferences';
import { settingsText } from '../../i18n/settings';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { backUp } from '../../state/backup';
import { Button, LinkButton } from '../kit/buttons';
import { Select } from '../kit/fields';
import { FileButton } from '../kit/file-button';
import { notify } from '../kit/overlays';
import { RowButton } from '../kit/row-button';
import { saveFile } from '../kit/save-file';
import { Screen } from '../kit/screen';
import { openPasteSheet } from '../league/import/entry-points';
import { leagueHref } from '../routes';
import { TvLink } from '../tv/tv-link';
import { previewBackup } from './restore-sheet';

function downloadBackup(): Promise<void> {
  return backUp(app, (file) => saveFile(file, settingsText().backup.downloaded));
}

async function askToPersist(): Promise<void> {
  const t = settingsText().backup;
  notify((await app.storage.persist()) ? t.protected : t.unprotected);
}

function BackupCard(): VNode {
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

/** Each in its own words, so that it can be found from any other. */
const LANGUAGE_NAMES = [
  ['pt-PT', 'Português (Portugal)'],
  ['pt-BR', 'Português (Brasil)'],
  ['en', 'English'],
] as const satisfies readonly (readonly [Language, string])[];

function InstallCard(): VNode {
  const t = settingsText().install;
  const way = useSignal(app.installation.way());
  const install = async (): Promise<void> => {
    await app.installation.prompt();
    way.value = app.installation.way();
  };
  return (
    <section class="card padded stack">
      <h2>{t.title}</h2>
      <p>{t[way.value]}</p>
      {way.value === 'prompt' && <Button label={t.button} onClick={install} />}
    </section>
  );
}

export function SettingsPart(): VNode {
  const t = settingsText();
  const { settings } = app;
  const { language, theme } = settings.current.value;
  return (
    <Screen title={shellText().settings}>
      <div class="columns">
        <div class="stack">
          <div class="card padded fields roomy">
            <Select
              label={t.language}
              value={language}
              options={[[null, t.browserLanguage], ...LANGUAGE_NAMES]}
              onChange={(chosen) => settings.set({ language: chosen })}
            />
            <Select
              label={t.theme}
              value={theme}
              options={THEMES.map((name) => [name, t.themes[name]])}
              onChange={(chosen) => settings.set({ theme: chosen })}
            />
          </div>
          <BackupCard />
        </div>
        <div class="stack">
          <InstallCard />
          <div class="card list">
            <TvLink />
            <RowButton icon={ClipboardPaste} label={t.pasteLink} onClick={() => openPasteSheet()} />
            <a href={leagueHref({ tab: 'new' })}>
              <ListPlus size={20} /> {t.keepLeague}
            </a>
          </div>
          <p class="muted">{t.privacy}</p>
        </div>
      </div>
    </Screen>
  );
}
