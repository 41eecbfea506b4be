import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { bound } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import type { Closable } from '../../kit/sheet';
import { Chips, PictureSheet } from '../../picture/picture-sheet';
import type { OpenProps } from '../widgets/changes';
import { newsOf } from './news/match-news';
import { readTeam } from './news/read-team';
import type { Team } from './news/team';
import { useCurrent } from './use-current';

interface NewsSheetProps extends OpenProps, Closable {
  /** As it was when the sheet opened. */
  readonly team: Team;
  readonly address: () => string;
}

function NewsSheet({ open, team: first, address, close }: NewsSheetProps): VNode {
  const t = shareText();
  const team = useCurrent(first, () => readTeam(app, open), [open.league, open.association]);
  const news = useMemo(() => newsOf(team, open.own?.lateResult), [team]);
  const chosen = useSignal(0);
  const options = news.map(({ label }, index) => [index, label] as const);
  const choice = news.length > 1 && <Chips label={t.picture} options={options} {...bound(chosen)} />;
  return (
    <PictureSheet
      title={t.picture}
      picture={news[chosen.value] ?? news[0]}
      link={address()}
      above={choice}
      close={close}
    />
  );
}

/** One team's pictures, to choose from. */
export function openNewsSheet(open: OpenLeague, team: Team, address: () => string): void {
  openSheet((close) => <NewsSheet open={open} team={team} address={address} close={close} />);
}
