import { useSignal } from '@preact/signals';
import { Check, Copy, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { LINK_ROUTE } from '../../../formats/league/link/parse-link';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import { Button } from '../../kit/buttons';
import { LONGEST_SAFE_LINK, sendText } from '../../kit/send-text';
import './share.css';

interface LinkBoxProps {
  /** The line that is sent above the link. */
  readonly heading: string;
  readonly address: string;
}

/** The link, with the buttons that send and copy it. */
export function LinkBox({ heading, address }: LinkBoxProps): VNode {
  const t = shareText();
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const copying = useSignal<'copied' | 'by-hand' | null>(null);
  const send = (): Promise<void> => sendText(leagueText().table.share, `${heading}\n${address}`);
  const copy = async (): Promise<void> => {
    copying.value = (await app.outbox.copy(address)) ? 'copied' : 'by-hand';
    if (copying.value === 'by-hand') box.current?.focus();
  };
  const isCopied = copying.value === 'copied';
  const hint = LINK_ROUTE.test(address) ? t.seasonHint : t.siteHint;
  return (
    <>
      <div class="field">
        <label for={id}>{t.link}</label>
        <input
          ref={box}
          id={id}
          type="text"
          readOnly
          value={address}
          aria-describedby={`${id}-hint`}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p id={`${id}-hint`} class="muted" aria-live="polite">
          {copying.value === 'by-hand' ? <strong>{t.copyByHand}</strong> : hint}
        </p>
      </div>
      <div class="row link-actions">
        <Button icon={Link} label={t.send} onClick={send} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {isCopied ? <Check /> : <Copy />} {isCopied ? t.copied : t.copy}
        </button>
      </div>
      {address.length > LONGEST_SAFE_LINK && <p class="notice warning">{t.veryLong}</p>}
    </>
  );
}
