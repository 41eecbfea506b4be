import { effect, type Signal, signal } from '@preact/signals';
import { pickLanguage } from '../../core/language';
import { language, showLanguage } from '../../i18n/catalogue';
import { app } from '../../state/app';
import { isWide } from '../kit/screen';

function followMedia(query: string, matches: Signal<boolean>): void {
  const media = matchMedia(query);
  media.onchange = () => {
    matches.value = media.matches;
  };
  matches.value = media.matches;
}

/** Keeps the page's language, theme and layout in step with the preferences and the screen. */
export function followPreferences(): void {
  const root = document.documentElement;
  const systemIsDark = signal(false);
  followMedia('(prefers-color-scheme: dark)', systemIsDark);
  followMedia('(min-width: 60rem)', isWide);

  effect(() => {
    const { theme } = app.settings.current.value;
    const isDark = theme === 'system' ? systemIsDark.value : theme === 'dark';
    root.dataset.theme = isDark ? 'dark' : 'light';
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', isDark ? '#0f1629' : '#faf7f0');
  });
  effect(() => void showLanguage(pickLanguage(app.settings.current.value.language, navigator.language)));
  effect(() => {
    root.lang = language();
  });
}
