import { type ReadonlySignal, signal } from '@preact/signals';
import { PREFERENCES_KEY, type Preferences, parsePreferences } from '../formats/stored/preferences';
import type { Environment } from './environment';

export interface PreferencesModel {
  readonly current: ReadonlySignal<Preferences>;
  set(changes: Partial<Preferences>): void;
}

export function createPreferences({ preferences }: Environment): PreferencesModel {
  const current = signal(parsePreferences(preferences.read(PREFERENCES_KEY)));
  return {
    current,
    set(changes) {
      current.value = { ...current.peek(), ...changes };
      // Each tab keeps to its own league, so only what changed here is written.
      preferences.write(PREFERENCES_KEY, {
        ...parsePreferences(preferences.read(PREFERENCES_KEY)),
        ...changes,
      });
    },
  };
}
