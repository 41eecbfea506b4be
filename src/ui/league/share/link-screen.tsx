import { ClipboardPaste } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { League } from '../../../core/league/league';
import type { Result } from '../../../core/result';
import { type LinkProblem, parseLink } from '../../../formats/link/link';
import { leagueText } from '../../../i18n/league';
import { whileBusy } from '../../kit/busy';
import { Screen } from '../../kit/screen';
import type { LeaguePage } from '../../routes';
import { ReloadButton } from '../../shell/banners';
import { openPasteSheet } from '../import/entry-points';
import { LeagueScreen } from '../league-screen';
import { linkLastRead } from '../view';

const LONGEST_READ_AT_ONCE = 2_000;

interface LinkScreenProps {
  readonly payload: string;
  readonly page: LeaguePage;
}

function read(payload: string): Result<League, LinkProblem> {
  // The line breaks and quote marks of a mail arrive escaped in the address.
  return parseLink(`#/view/${payload.replace(/%(0A|0D|20|3E|C2%AD|E2%80%8B)/gi, '')}`);
}

function BadLink({ code }: Pick<LinkProblem, 'code'>): VNode {
  const t = leagueText().viewer;
  const { title, advice } = t.problem[code];
  return (
    <Screen title={title}>
      <p class="notice warning">{advice}</p>
      <p class="muted">{t.untouched}</p>
      <div class="actions">
        {code === 'newer' ? (
          <ReloadButton />
        ) : (
          <button type="button" class="button primary" onClick={() => openPasteSheet()}>
            <ClipboardPaste /> {t.paste}
          </button>
        )}
        <a class="button" href="#/league">
          {t.home}
        </a>
      </div>
    </Screen>
  );
}

function OpenedLink({ payload, page }: LinkScreenProps): VNode | null {
  const isLong = payload.length > LONGEST_READ_AT_ONCE;
  const [reading, setReading] = useState(() => (isLong ? null : read(payload)));
  useEffect(() => {
    if (isLong) whileBusy(() => read(payload)).then(setReading);
  }, [isLong, payload]);
  const base = `#/view/${payload}`;
  useEffect(() => {
    if (reading?.ok) linkLastRead.value = { name: reading.value.name, href: base };
  }, [reading, base]);
  if (!reading) return null;
  if (!reading.ok) return <BadLink code={reading.problem.code} />;
  return <LeagueScreen view={{ league: reading.value, access: 'link', key: base, base }} page={page} />;
}

/** A season read from the address alone. Nothing is stored unless the reader asks to keep it. */
export function LinkScreen(props: LinkScreenProps): VNode {
  return <OpenedLink key={props.payload} {...props} />;
}
