import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { Button, LinkButton } from '../kit/buttons';
import { updateBanner } from './banners';

export const acceptUpdate = signal<(() => void) | null>(null);

function putOff(): void {
  updateBanner.value = null;
}

function UpdateBanner({ accept }: { readonly accept: () => void }): VNode {
  const t = shellText();
  return (
    <div class="notice row">
      <p class="grow">{t.updateReady}</p>
      <LinkButton label={t.later} onClick={putOff} />
      <Button primary label={t.update} onClick={accept} />
    </div>
  );
}

export function offerUpdate(accept: () => void): void {
  acceptUpdate.value = accept;
  updateBanner.value = <UpdateBanner accept={accept} />;
}
