import { type Signal, signal } from '@preact/signals';
import { type Association, DEFAULT_COLOUR } from '../../../core/association/association';
import { type Detail, detailChanges } from '../../../core/association/changes';
import { associationKind } from '../../../formats/stored/league';
import type { App } from '../../app';
import { changeAll, type DocumentEdit, documentEdit } from '../../storage/change-all';
import { ASSOCIATION_KEY, associationOf } from '../association';

/** The association's details in a file or link. Those that would replace one of the device's start unticked. */
export interface AssociationImport {
  readonly arrived: Association | null;
  readonly details: readonly { readonly detail: Detail; readonly isTicked: Signal<boolean> }[];
  /** What stores the ticked details; none if none is ticked. */
  edits(): DocumentEdit[];
  /** Whether anything was stored. */
  submit(): Promise<boolean>;
  /** Puts back what the device had, if any detail was taken. */
  undo(): Promise<void>;
}

export function createAssociationImport(app: App, arrived: Association | null): AssociationImport {
  const own = associationOf(app);
  const before = own.current.peek();
  const details = detailChanges(before, arrived).map(({ detail, isSafe }) => ({
    detail,
    isTicked: signal(isSafe),
  }));
  const taken = (): Detail[] => details.flatMap(({ detail, isTicked }) => (isTicked.value ? detail : []));
  const withTaken = (held: Association | null): Association => ({
    name: '',
    colour: DEFAULT_COLOUR,
    ...held,
    ...Object.fromEntries(taken().map((detail) => [detail, arrived?.[detail]])),
  });
  const edits = (): DocumentEdit[] =>
    taken().length > 0 ? [documentEdit(app, ASSOCIATION_KEY, associationKind, withTaken)] : [];
  return {
    arrived,
    details,
    edits,
    submit: async () => taken().length > 0 && changeAll(app, edits()),
    async undo() {
      if (taken().length > 0)
        await (before ? own.change(() => before) : app.documents.remove(ASSOCIATION_KEY));
    },
  };
}
