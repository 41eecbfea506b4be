import { signal } from '@preact/signals';
import type { Language } from '../core/language';

type Loaders<Texts> = Record<Language, () => Promise<{ default: Texts }>>;

const shown = signal<Language>('en');
let wanted: Language = 'en';
const catalogues: ((language: Language) => Promise<void>)[] = [];

/** The language on screen. Reading it in a component redraws that component when it changes. */
export function language(): Language {
  return shown.value;
}

/** The texts of one part of the app, so that a screen downloads only its own words, in one language. */
export function catalogue<Texts>(loaders: Loaders<Texts>): () => Texts {
  const loaded = new Map<Language, Texts>();
  catalogues.push(async (needed) => {
    if (!loaded.has(needed)) loaded.set(needed, (await loaders[needed]()).default);
  });
  return () => {
    const texts = loaded.get(shown.value) ?? loaded.get(wanted);
    if (!texts) throw new Error('Texts were read before loadTexts() finished.');
    return texts;
  };
}

/** For so few words that they cost less in all three languages than as one more request. */
export function smallCatalogue<Texts>(texts: Record<Language, Texts>): () => Texts {
  return () => texts[shown.value];
}

/** Loads the texts of every part imported so far. Code that is imported lazily waits for this before it is used. */
export async function loadTexts(): Promise<void> {
  await Promise.all(catalogues.map((load) => load(wanted)));
}

export async function showLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  await loadTexts();
  if (wanted === chosen) shown.value = chosen;
}
