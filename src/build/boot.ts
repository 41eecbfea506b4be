import type { Language, pickLanguage } from '../core/language.ts';
import type { FirstScreen } from './first-screens.ts';

export interface Plan {
  readonly files: readonly string[];
  /** Each screen's code and its texts in each language, as places in `files`. */
  readonly screens: Readonly<Record<FirstScreen, Readonly<Record<'code' | Language, readonly number[]>>>>;
  /** Whether the site was built with a published league. One can also be put there afterwards. */
  readonly isPublished: boolean;
}

/**
 * Runs first in the page: it starts at once every download that the route needs, and sets the theme. The build copies
 * this function into index.html, so it must stand alone.
 */
export function boot({ files, screens, isPublished }: Plan, languageOf: typeof pickLanguage): void {
  let saved: { language?: string; theme?: string; league?: string } | null = null;
  try {
    saved = JSON.parse(localStorage.salao);
  } catch {}

  const asked = new Set<string | undefined>();
  const preload = (href = ''): void => {
    if (asked.has(href)) return;
    asked.add(href);
    const link = Object.assign(document.createElement('link'), { href, crossOrigin: '' });
    link.as = href.endsWith('.js') ? 'script' : href.endsWith('.css') ? 'style' : 'fetch';
    link.rel = link.as === 'script' && link.relList.supports('modulepreload') ? 'modulepreload' : 'preload';
    document.head.append(link);
  };
  const prepare = (name: FirstScreen): void => {
    const screen = screens[name];
    for (const place of [...screen.code, ...screen[languageOf(saved?.language, navigator.language)]])
      preload(files[place]);
  };

  const part = location.hash.split(/[/?]/)[1];
  if (part === 'hangman' || part === 'scores') prepare(part);
  else if (part === 'view') prepare('link');
  else if (part !== 'settings') {
    const published = fetch('publicada.liga', { cache: 'no-cache' });
    self.earlyFetches = new Map([['publicada.liga', published]]);
    prepare(saved?.league?.startsWith('league:') ? 'kept' : isPublished ? 'site' : 'welcome');
    published.then(({ ok }) => ok && prepare('site')).catch(() => {});
  }
  if (part === 'hangman') preload('frutas.txt');

  // These came with Chrome 108, iOS 15.4 and, the last, Firefox 115. The page says "too old" until it has a theme.
  const has = (declaration: string): boolean => CSS.supports(declaration);
  if (!self.HTMLDialogElement || !self.BroadcastChannel || !has('top:1dvh')) return;
  if (has('-moz-appearance:none') && !has('animation-composition:add')) return;

  const isDark =
    saved?.theme === 'dark' ||
    (saved?.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
}
