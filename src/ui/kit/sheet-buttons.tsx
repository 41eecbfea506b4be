import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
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
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <button type="button" class="button" onClick={close}>
        {t.cancel}
      </button>
      <button type="submit" class={danger ? 'button danger' : 'button primary'}>
        {label ?? t.save}
      </button>
    </>
  );
}
