import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shareText } from '../../../i18n/share';
import { type Closable, Sheet } from '../../kit/sheet';
import { makeQr, QrCode } from './qr-code';

export function QrSheet({ address, close }: Closable & { readonly address: string }): VNode {
  const t = shareText();
  const code = useMemo(() => makeQr(address), [address]);
  return (
    <Sheet title={t.qr} close={close}>
      {code && <QrCode code={code} />}
      <p class={code ? 'qr-caption' : 'notice warning'}>{code ? t.scan : t.noQr}</p>
    </Sheet>
  );
}
