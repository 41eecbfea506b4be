import type { ComponentChildren, VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { closeSheets } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { DeskProps } from '../desk';

export interface SetupProps extends DeskProps, Closable {}

interface EditSheetProps extends SetupProps {
  readonly title: string;
  /** The change to make; null while the form has an error to show. */
  readonly edit: () => ((league: League) => League) | null;
  readonly done: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A form that makes one change to the league, then returns to it so that the change and its undo are in view. */
export function EditSheet({ desk, close, title, edit, done, label, children }: EditSheetProps): VNode {
  const submit = async (): Promise<void> => {
    const change = edit();
    if (change && (await desk.commit(change, done))) closeSheets();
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
