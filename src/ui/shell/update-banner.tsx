import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { settingsText } from '../../i18n/settings';
import { Button, LinkButton } from '../kit/buttons';
import { updateBanner } from './banners';

export const acceptUpdate = signal<(() => void) | null>(null);

function putOff(): void {
  updateBanner.value = null;
}

function UpdateBanner({ accept }: { readonly accept: () => void }): VNode {
  const t = settingsText().update;
  return (
    <div class="notice row">
      <p class="grow">{t.ready}</p>
      <LinkButton label={t.later} onClick={putOff} />
      <Button primary label={t.accept} onClick={accept} />
    </div>
  );
}

export function offerUpdate(accept: () => void): void {
  acceptUpdate.value = accept;
  updateBanner.value = <UpdateBanner accept={accept} />;
}
