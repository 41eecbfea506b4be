import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Language } from '../../core/language';
import { THEMES } from '../../formats/stored/preferences';
import { settingsText } from '../../i18n/settings';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { Button } from '../kit/buttons';
import { Select } from '../kit/fields';
import { Screen } from '../kit/screen';
import { BackupCard } from './backup-card';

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
          <p class="muted">{t.privacy}</p>
        </div>
      </div>
    </Screen>
  );
}
