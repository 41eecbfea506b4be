import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import type { Closable } from './sheet';

interface SheetButtonsProps extends Closable {
  readonly label?: string;
  readonly danger?: boolean;
}

/** Cancel, and the button that sends the sheet's form. */
export function SheetButtons({ close, label, danger }: SheetButtonsProps): VNode {
  const t = shellText();
  return (
    <>
      <button type="button" class="button" onClick={close}>
        {t.cancel}
      </button>
      <button type="submit" class={danger ? 'button danger' : 'button primary'}>
        {label ?? t.save}
      </button>
    </>
  );
}
