import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { welcomeText } from '../../../i18n/welcome';
import { app } from '../../../state/app';
import { FileButton } from '../../kit/file-button';
import { preview } from './entry-points';

/** Prefers the picker whose file can be replaced in place, and falls back to the input's own. */
async function pickWritable(event: Event, input: HTMLInputElement): Promise<void> {
  if (!app.pickFile || !event.isTrusted) return;
  event.preventDefault();
  const picked = await app.pickFile();
  if (picked === 'unavailable') input.click();
  else if (picked !== 'cancelled') preview(picked);
}

export function OpenFileButton({ primary }: { readonly primary?: boolean }): VNode {
  return (
    <FileButton
      class={primary ? 'button primary' : 'button'}
      onClick={pickWritable}
      onFile={(file) => preview({ file })}
    >
      <FolderOpen />
      {welcomeText().openFile}
    </FileButton>
  );
}
