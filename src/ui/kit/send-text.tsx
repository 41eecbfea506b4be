import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isolateRightToLeft } from '../../core/direction';
import { shareText } from '../../i18n/share';
import { app } from '../../state/app';
import './fields.css';
import { closeSheets, notify, openSheet } from './overlays';
import { type Closable, Sheet } from './sheet';

/** A Telegram message holds no more. */
export const LONGEST_SAFE_LINK = 4_000;

interface SelectableTextProps extends Closable {
  readonly title: string;
  readonly text: string;
}

function SelectableText({ title, text, close }: SelectableTextProps): VNode {
  const id = useId();
  return (
    <Sheet title={title} close={close}>
      <div class="field">
        <label for={id}>{shareText().message.copyByHand}</label>
        <textarea
          id={id}
          readOnly
          autofocus
          rows={Math.min(text.split('\n').length + 2, 12)}
          value={isolateRightToLeft(text)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </Sheet>
  );
}

/** For a device with no clipboard to write to. */
export function showSelected(title: string, text: string): void {
  openSheet((close) => <SelectableText title={title} text={text} close={close} />);
}

/** Hands a text to the device's share sheet; failing that, copies it; failing that, shows it selected under `title`. */
export async function sendText(title: string, text: string): Promise<void> {
  if ((await app.outbox.share(text)) !== 'unavailable') return;
  if (await app.outbox.copy(text)) {
    // An open sheet would hide the confirmation.
    closeSheets();
    notify(shareText().message.copied);
  } else {
    showSelected(title, text);
  }
}
