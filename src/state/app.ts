import { oncePer } from '../core/memoized';
import type { Environment } from './environment';
import { createPreferences, type PreferencesModel } from './preferences';
import { createDocuments, type Documents } from './storage/documents';

/** One open copy of Salão, as in one browser tab: what every model is built on. */
export interface App extends Environment {
  readonly documents: Documents;
  readonly settings: PreferencesModel;
}

export function createApp(environment: Environment): App {
  return {
    ...environment,
    documents: createDocuments(environment),
    settings: createPreferences(environment),
  };
}

/** The page's own, set by main.tsx before any screen is drawn. Models take theirs as an argument. */
export let app: App;

export function startApp(environment: Environment): void {
  app = createApp(environment);
}

/** For a model that an app has one of. It is made on first use, so that its code can load lazily. */
export const onePerApp: <Model>(create: (owner: App) => Model) => (owner: App) => Model = oncePer;
