import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { Button } from '../kit/buttons';
import { lazy } from '../kit/lazy';

const StorageTroubles = lazy(async () => (await import('./storage-troubles')).StorageTroubles);

export const updateBanner = signal<VNode | null>(null);
const hasFailed = signal(false);

/** For a bug outside rendering, such as in a button's handler, which would otherwise just do nothing. */
export function reportFailure(): void {
  hasFailed.value = true;
}

export function ReloadButton(): VNode {
  return <Button primary label={shellText().reload} onClick={() => location.reload()} />;
}

export function Banners(): VNode {
  const t = shellText();
  const { unreadable, failedWrites, cannotRead } = app.documents.troubles;
  const hasTrouble = cannotRead.value || unreadable.value.length + failedWrites.value.length > 0;
  return (
    <header class="banners stack" aria-live="polite">
      {hasTrouble && <StorageTroubles />}
      {hasFailed.value && (
        <div class="notice warning row">
          <p>
            <strong>{t.crashed}.</strong> {t.crashAdvice}
          </p>
          <ReloadButton />
        </div>
      )}
      {updateBanner.value}
    </header>
  );
}
