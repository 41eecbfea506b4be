import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LazyToast } from '../kit/lazy-toast';
import { DownloadNotice, downloadNotice } from '../kit/not-loaded';
import { dismissToast, sheets, toast } from '../kit/overlays';
import { clickedHref } from '../router';

/** A download's notice is about the last tap, and a confirmation about its screen: it would cover the next one. */
function dismiss(event: MouseEvent): void {
  downloadNotice.value = null;
  if (clickedHref(event)) dismissToast();
}

export function Overlays(): VNode {
  useEffect(() => addEventListener('click', dismiss), []);
  return (
    <>
      {sheets.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
      <DownloadNotice />
      <div role="status" class="toasts">
        {toast.value && <LazyToast shown={toast.value} />}
      </div>
    </>
  );
}
