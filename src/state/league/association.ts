import type { ReadonlySignal } from '@preact/signals';
import type { Association } from '../../core/association/association';
import { type App, onePerApp } from '../app';
import { followOnceStored } from './once-stored';

export const ASSOCIATION_KEY = 'association';

/** The association whose leagues are this device's own. */
export interface OwnAssociation {
  readonly loaded: Promise<void>;
  /** Null until it is given a name, a colour or a crest. */
  readonly current: ReadonlySignal<Association | null>;
  change(edit: (stored: Association | null) => Association | null): Promise<boolean>;
}

export const associationOf = onePerApp((app: App): OwnAssociation => {
  const { data, loaded, open } = followOnceStored(app, ASSOCIATION_KEY, () =>
    import('../../formats/stored/league').then((code) => code.associationKind),
  );
  return { loaded, current: data, change: async (edit) => (await open()).change(edit) };
});
