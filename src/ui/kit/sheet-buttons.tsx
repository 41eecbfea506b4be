import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { Button, SubmitButton } from './buttons';
import { ErrorText } from './fields';
import type { Closable } from './sheet';

interface SheetButtonsProps extends Closable {
  readonly label?: string;
  readonly danger?: boolean;
  /** Why the form was not sent, where that is about no single field. */
  readonly error?: string | false | null;
}

/** Cancel, and the button that sends the sheet's form. */
export function SheetButtons({ close, label, danger, error }: SheetButtonsProps): VNode {
  const t = shellText();
  return (
    <>
      <ErrorText text={error} />
      <Button label={t.cancel} onClick={close} />
      <SubmitButton class={danger ? 'button primary danger' : 'button primary'} label={label ?? t.save} />
    </>
  );
}
