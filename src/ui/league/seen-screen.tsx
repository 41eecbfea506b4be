import type { VNode } from 'preact';
import { app } from '../../state/app';
import { LEAGUE_KEY_PREFIX } from '../../state/league/leagues';
import { keyToShow } from '../../state/league/opening-league';
import { openSeen } from '../../state/league/seen';
import type { LeaguePage } from '../routes';
import { LeagueScreen } from './league-screen';
import { LoneNotice } from './viewer/viewing-notice';

/** The site's league or the last link's, on a device that keeps none. It needs none of the secretary's code. */
export function SeenScreen({ page }: { readonly page: LeaguePage }): VNode | null {
  const key = keyToShow(app, () => []);
  if (!key || key.startsWith(LEAGUE_KEY_PREFIX)) return null;
  const open = openSeen(app, key);
  return (
    <LeagueScreen open={open} page={page}>
      <LoneNotice open={open} />
    </LeagueScreen>
  );
}
