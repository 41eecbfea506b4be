import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LazyToast } from '../kit/lazy-toast';
import { dismissToast, sheets, toast } from '../kit/overlays';
import { clickedHref } from '../router';

/** A confirmation is about the screen it appeared on, and would cover the next one. */
function dismissOnLeaving(event: MouseEvent): void {
  if (clickedHref(event)) dismissToast();
}

export function Overlays(): VNode {
  useEffect(() => addEventListener('click', dismissOnLeaving), []);
  return (
    <>
      {sheets.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
      <div role="status" class="toasts">
        {toast.value && <LazyToast shown={toast.value} />}
      </div>
    </>
  );
}
