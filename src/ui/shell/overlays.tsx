import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LinkButton } from '../kit/buttons';
import { recoverFocus, sheets, toast } from '../kit/overlays';

const TOAST_MS = 4_000;
const TOAST_WITH_ACTION_MS = 9_000;

function dismiss(): void {
  toast.value = null;
}

/** A confirmation is about the screen it appeared on, and would cover the next one. */
function dismissOnLeaving(): void {
  addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('a[href^="#"]') && dismiss(),
  );
}

export function Overlays(): VNode {
  const shown = toast.value;
  useEffect(dismissOnLeaving, []);
  useEffect(() => {
    const timer = shown && setTimeout(dismiss, shown.action ? TOAST_WITH_ACTION_MS : TOAST_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [shown]);

  const act = (): void => {
    dismiss();
    recoverFocus();
    shown?.action?.run();
  };
  return (
    <>
      {sheets.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
      <div role="status">
        {shown && (
          <div class="toast">
            <span>{shown.text}</span>
            {shown.action && <LinkButton label={shown.action.label} onClick={act} />}
          </div>
        )}
      </div>
    </>
  );
}
