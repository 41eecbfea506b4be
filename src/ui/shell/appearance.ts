import { effect, signal } from '@preact/signals';
import { pickLanguage } from '../../core/language';
import { language, showLanguage } from '../../i18n/catalogue';
import { tab } from '../../state/tab';

/** Keeps the page's language and theme in step with the preferences. */
export function followPreferences(): void {
  const root = document.documentElement;
  const darkQuery = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = signal(darkQuery.matches);
  darkQuery.addEventListener('change', ({ matches }) => {
    systemIsDark.value = matches;
  });

  effect(() => {
    const { theme } = tab.settings.current.value;
    const isDark = theme === 'system' ? systemIsDark.value : theme === 'dark';
    root.dataset.theme = isDark ? 'dark' : 'light';
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', isDark ? '#0f1629' : '#faf7f0');
  });
  effect(() => void showLanguage(pickLanguage(tab.settings.current.value.language, navigator.language)));
  effect(() => {
    root.lang = language();
  });
}
