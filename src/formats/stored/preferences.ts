import { LANGUAGES, type Language } from '../../core/language';

export const PREFERENCES_KEY = 'salao';
export const THEMES = ['system', 'light', 'dark'] as const;
export const DRAWINGS = ['gallows', 'tree'] as const;

export interface Preferences {
  /** Null follows the browser. */
  readonly language: Language | null;
  readonly theme: (typeof THEMES)[number];
  /** The key of the league last chosen. */
  readonly league: string | null;
  /** The advice to install the app was read and closed. */
  readonly installAdvised: boolean;
  /** What the hangman's mistakes are drawn on. */
  readonly drawing: (typeof DRAWINGS)[number];
  readonly sounds: boolean;
  readonly vibration: boolean;
}

/** A preference that is missing or not understood takes its default. */
export function parsePreferences(stored: unknown): Preferences {
  const { language, theme, league, installAdvised, drawing, sounds, vibration }: Record<string, unknown> =
    Object(stored);
  return {
    language: LANGUAGES.find((known) => known === language) ?? null,
    theme: THEMES.find((known) => known === theme) ?? 'system',
    league: typeof league === 'string' ? league : null,
    installAdvised: installAdvised === true,
    drawing: drawing === 'tree' ? drawing : 'gallows',
    sounds: sounds === true,
    vibration: vibration === true,
  };
}
