import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { shellText } from '../../i18n/shell';
import { route } from '../router';
import { Button } from './buttons';

const TV_RETRY_MS = 30_000;

/** That the code which a tap needs is late, or did not come. */
export const downloadNotice = signal<VNode | null>(null);

/** Only its words tell a failed import from a bug. These are Chrome's and Firefox's, Safari's, and ours for styles and workers. */
export function isFailedDownload(error: unknown): boolean {
  return /imported module|module script|did not load/.test(`${error}`);
}

export function tellNotLoaded(): void {
  downloadNotice.value = <NotLoaded />;
}

/** Only once the site sends the page, or what is on screen would give way to the browser's or the host's error page. */
function reload(): void {
  fetch('', { cache: 'no-cache' }).then(
    ({ ok }) => (ok ? location.reload() : tellNotLoaded()),
    tellNotLoaded,
  );
}

export function ReloadButton(): VNode {
  // Nobody stands at a television to press it.
  useEffect(() => {
    const isTv = (): boolean => route.peek().part === 'tv';
    if (isTv()) setInterval(() => isTv() && reload(), TV_RETRY_MS);
  }, []);
  return <Button primary label={shellText().reload} onClick={reload} />;
}

/** A browser may remember that an import failed for as long as the page lives, so only a reload is sure to mend it. */
export function NotLoaded(): VNode {
  return (
    <div class="loading row">
      <p>{shellText().notLoaded}</p>
      <ReloadButton />
    </div>
  );
}

/** Each sheet draws it too, since a sheet covers the page. */
export function DownloadNotice(): VNode {
  return (
    <div aria-live="polite" class="download">
      {downloadNotice.value}
    </div>
  );
}
