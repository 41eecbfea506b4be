import { Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OwnList } from '../../../formats/stored/arcade';
import { LIST_LIMITS } from '../../../formats/word-list/listed-words';
import { hangmanListsText } from '../../../i18n/hangman-lists';
import { app } from '../../../state/app';
import { listPayload } from '../../../state/arcade/list-links';
import { wordListHref } from '../../arcade-routes';
import { Button } from '../../kit/buttons';
import { makeQr, QrCode } from '../../kit/qr-code';
import { LONGEST_SAFE_LINK, sendText } from '../../kit/send-text';
import { type Closable, Sheet } from '../../kit/sheet';

/** It shows no word, so it can be put on the classroom's screen. */
export function SendSheet({ list, close }: Closable & { readonly list: OwnList }): VNode {
  const t = hangmanListsText().sending;
  const title = list.name;
  const payload = useMemo(() => listPayload(list), [list]);
  const address = payload && app.site.address + wordListHref(payload);
  const code = useMemo(() => address && makeQr(address), [address]);
  if (!address) {
    return (
      <Sheet title={title} close={close}>
        <p class="notice warning">{t.tooLong(LIST_LIMITS.sentWords)}</p>
      </Sheet>
    );
  }
  const send = (): Promise<void> => sendText(title, `${t.message(list.name)}\n${address}`);
  return (
    <Sheet title={title} close={close} actions={<Button primary icon={Send} label={t.send} onClick={send} />}>
      {code && <QrCode code={code} />}
      <p class={code ? 'qr-caption' : 'notice'}>{code ? t.scan : t.noQr}</p>
      {address.length > LONGEST_SAFE_LINK && <p class="notice warning">{t.veryLong}</p>}
      <label class="field">
        <span class="spoken">{t.link}</span>
        <input type="text" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="muted">{t.about}</p>
    </Sheet>
  );
}
