export const LANGUAGES = ['pt-PT', 'pt-BR', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The build copies this function into index.html to preload the right texts, so it must stand alone. */
export function pickLanguage(chosen: unknown, browserLanguage: string): Language {
  if (chosen === 'pt-PT' || chosen === 'pt-BR' || chosen === 'en') return chosen;
  if (/^pt-br/i.test(browserLanguage)) return 'pt-BR';
  return /^pt\b/i.test(browserLanguage) ? 'pt-PT' : 'en';
}
