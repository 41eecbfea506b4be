import { X } from 'lucide-preact';
import type { ComponentChildren, TargetedMouseEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shellText } from '../../i18n/shell';
import { closeOnBack } from '../sheet-history';
import { afterPaint } from './after-paint';
import { IconButton } from './buttons';
import { DownloadNotice, downloadNotice } from './not-loaded';
import { useOneAtATime } from './one-at-a-time';
import { recoverFocus } from './overlays';
import './sheet.css';

export interface Closable {
  readonly close: () => void;
}

interface SheetProps extends Closable {
  readonly title: string;
  /** Makes the sheet a form, sent by Enter or by a submit button. */
  readonly onSubmit?: () => unknown;
  /** Buttons that stay in view under the content. */
  readonly actions?: ComponentChildren;
  /** Submitting holds the page, so progress is painted first. */
  readonly isSlow?: boolean;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A button that moves its own row loses the focus, and one that removes it leaves the title to take it. */
function keepFocus({ target, currentTarget }: TargetedMouseEvent<HTMLFormElement>): void {
  const button = target instanceof Element && target.closest('button');
  if (!button || button !== document.activeElement) return;
  setTimeout(() => {
    if (document.activeElement !== document.body && !document.activeElement?.matches(':disabled')) return;
    (button.isConnected && !button.disabled ? button : currentTarget.querySelector('h2'))?.focus({
      preventScroll: true,
    });
  });
}

/** A modal dialog: from the bottom on a phone, centred on a wide screen. */
export function Sheet({ title, close, onSubmit, actions, isSlow, wide, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    const forget = closeOnBack(element);
    // Reading starts at the title, not at the close button.
    if (!element.querySelector('[autofocus]')) element.querySelector('h2')?.focus();
    // Closing, not just removing, gives the focus back to the button that opened it.
    return () => {
      forget();
      downloadNotice.value = null;
      element.close();
      recoverFocus();
    };
  }, []);

  const run = useOneAtATime();
  const [isWorking, setWorking] = useState(false);
  const submit = (event: Event): Promise<void> => {
    event.preventDefault();
    return run(async () => {
      if (isSlow) {
        setWorking(true);
        await afterPaint();
      }
      try {
        await onSubmit?.();
      } finally {
        setWorking(false);
      }
    });
  };
  return (
    <dialog ref={dialog} class={wide ? 'sheet wide' : 'sheet'} aria-labelledby={titleId} onClose={close}>
      <DownloadNotice />
      <form noValidate onSubmit={submit} onClickCapture={keepFocus}>
        <div class="sheet-head">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon={X} label={shellText().close} onClick={close} />
        </div>
        <div class="sheet-body stack">{children}</div>
        {actions && (
          <div class="sheet-actions">
            {isWorking && <progress aria-label={shellText().working} />}
            {actions}
          </div>
        )}
      </form>
    </dialog>
  );
}
