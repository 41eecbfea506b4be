import type { Language, pickLanguage } from '../core/language.ts';
import type { FirstScreen } from './first-screens.ts';

export interface Plan {
  /** Code and styles, or one catalogue's texts in each language. */
  readonly files: readonly (string | Readonly<Record<Language, string>>)[];
  /** What each screen needs, as places in `files`. */
  readonly screens: Readonly<Record<FirstScreen, readonly number[]>>;
  /** Whether the site was built with a published league. One can also be put there afterwards. */
  readonly isPublished: boolean;
}

/**
 * Runs first in the page: it starts at once every download that the route needs, and sets the theme. The build copies
 * this function into index.html, so it must stand alone.
 */
export function boot({ files, screens, isPublished }: Plan, languageOf: typeof pickLanguage): void {
  const asked = new Set<string>();
  const preload = (href?: string): void => {
    if (!href || asked.has(href)) return;
    asked.add(href);
    const link = Object.assign(document.createElement('link'), { href, crossOrigin: '' });
    link.as = href.endsWith('.js') ? 'script' : href.endsWith('.css') ? 'style' : 'fetch';
    link.rel = link.as === 'script' && link.relList.supports('modulepreload') ? 'modulepreload' : 'preload';
    document.head.append(link);
  };
  let language: Language | undefined;
  const prepare = (name: FirstScreen): void => {
    for (const file of screens[name].map((place) => files[place]))
      preload(typeof file === 'object' ? language && file[language] : file);
  };

  const part = location.hash.split(/[/?]/)[1];
  const named = part === 'view' ? 'link' : part === 'hangman' || part === 'scores' ? part : null;
  const published = named || part === 'settings' ? null : fetch('publicada.liga', { cache: 'no-cache' });
  // Before the preferences, whose first reading is slow.
  if (named) prepare(named);
  if (part === 'hangman') preload('frutas.txt');

  let saved: { language?: string; theme?: string; league?: string } | null = null;
  let wasPublished: string | undefined;
  try {
    wasPublished = localStorage[`published:${location.pathname}`];
    saved = JSON.parse(localStorage.salao);
  } catch {}

  language = languageOf(saved?.language, navigator.language);
  if (named) prepare(named);
  if (published) {
    self.earlyFetches = new Map([['publicada.liga', published]]);
    const hasSeen = wasPublished === 'true' || saved?.league;
    prepare(
      saved?.league?.startsWith('league:') ? 'kept' : hasSeen ? 'seen' : isPublished ? 'site' : 'welcome',
    );
    const answered = published.then(({ ok }) => ok && prepare('site')).catch(() => {});
    if (!wasPublished && !isPublished) self.firstAnswer = answered;
  }

  // These came with Chrome 108, iOS 15.4 and, the last, Firefox 115. The page says "too old" until it has a theme.
  const has = (declaration: string): boolean => CSS.supports(declaration);
  if (!self.HTMLDialogElement || !self.BroadcastChannel || !has('top:1dvh')) return;
  if (has('-moz-appearance:none') && !has('animation-composition:add')) return;

  const isDark =
    saved?.theme === 'dark' ||
    (saved?.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
}
