import { ClipboardPaste } from 'lucide-preact';
import type { VNode } from 'preact';
import type { LinkProblem } from '../../../formats/league/link/parse-link';
import { viewerText } from '../../../i18n/viewer';
import { app } from '../../../state/app';
import { lastLinkOf } from '../../../state/league/last-link';
import { Button } from '../../kit/buttons';
import { ReloadButton } from '../../kit/not-loaded';
import { Screen } from '../../kit/screen';
import { leagueHref } from '../../routes';
import { openPasteSheet } from '../import/entry-points';

function BadLink({ code }: Pick<LinkProblem, 'code'>): VNode {
  const t = viewerText();
  const { title, advice } = t.problem[code];
  return (
    <Screen title={title}>
      <p class="notice warning">{advice}</p>
      <p class="muted">{t.untouched}</p>
      <div class="actions">
        {code === 'newer' ? (
          <ReloadButton />
        ) : (
          <Button primary icon={ClipboardPaste} label={t.paste} onClick={() => openPasteSheet()} />
        )}
        <a class="button" href={leagueHref()}>
          {t.home}
        </a>
      </div>
    </Screen>
  );
}

/** The way out leads to the last good link, which a visit that begins on a link has not read yet. */
export async function loadBadLink(): Promise<typeof BadLink> {
  await lastLinkOf(app).loaded;
  return BadLink;
}
