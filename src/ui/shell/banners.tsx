import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { lazy } from '../kit/lazy';
import { isFailedDownload, ReloadButton, tellNotLoaded } from '../kit/not-loaded';

const StorageTroubles = lazy(() => import('./storage-troubles').then((code) => code.StorageTroubles));
/** Its words weigh too much for every first screen, and the button beside it is enough without them. */
export const CrashAdvice = lazy(
  () => import('./crash-advice').then((code) => code.CrashAdvice),
  () => null,
);

export const updateBanner = signal<VNode | null>(null);
const hasFailed = signal(false);

/** For what fails outside rendering, such as a button's handler, which would otherwise just do nothing. */
export function reportFailure(event: Event & { readonly reason?: unknown }): void {
  if (isFailedDownload(event.reason)) {
    event.preventDefault();
    tellNotLoaded();
  } else hasFailed.value = true;
}

export function Banners(): VNode {
  const { unreadable, failedWrites, cannotRead } = app.documents.troubles;
  const hasTrouble = cannotRead.value || unreadable.value.length + failedWrites.value.length > 0;
  return (
    <header class="banners stack" aria-live="polite">
      {hasTrouble && <StorageTroubles />}
      {hasFailed.value && (
        <div class="notice warning row">
          <strong>{shellText().crashed}</strong>
          <CrashAdvice />
          <ReloadButton />
        </div>
      )}
      {updateBanner.value}
    </header>
  );
}
