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

export function BadLink({ code }: Pick<LinkProblem, 'code'>): VNode {
  const t = viewerText();
  // A good link would have had it read by now, and the way out leads there.
  lastLinkOf(app);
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
