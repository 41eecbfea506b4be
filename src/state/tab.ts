import { createDocuments, type Documents } from './documents';
import type { Environment } from './environment';
import { createPreferences, type PreferencesModel } from './preferences';

/** One open copy of the app: what every model is built on. */
export interface Tab extends Environment {
  readonly documents: Documents;
  readonly settings: PreferencesModel;
}

export function createTab(environment: Environment): Tab {
  return {
    ...environment,
    documents: createDocuments(environment),
    settings: createPreferences(environment),
  };
}

/** Set by main.tsx before any screen loads. */
export let tab: Tab;

export function openTab(environment: Environment): void {
  tab = createTab(environment);
}
