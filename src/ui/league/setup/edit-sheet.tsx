import type { ComponentChildren, VNode } from 'preact';
import type { Edit } from '../../../core/league/league';
import { closeSheets } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { commit, type OwnProps } from '../widgets/changes';

export interface SetupProps extends OwnProps, Closable {}

interface EditSheetProps extends SetupProps {
  readonly title: string;
  /** The change to make; null while the form has an error to show. */
  readonly edit: () => Edit | null;
  readonly done: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A form that makes one change to the league, then returns to it so that the change and its undo are in view. */
export function EditSheet({ own, close, title, edit, done, label, children }: EditSheetProps): VNode {
  const submit = async (): Promise<void> => {
    const change = edit();
    if (change && (await commit(own, change, done))) closeSheets();
  };
  return (
    <Sheet
      title={title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={label} />}
    >
      {children}
    </Sheet>
  );
}
