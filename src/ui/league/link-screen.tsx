import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Teams } from '../../core/association/association';
import { memoized } from '../../core/memoized';
import { ok, type Result } from '../../core/result';
import { type LinkProblem, parseTeamsLink } from '../../formats/league/link/parse-link';
import { app } from '../../state/app';
import { rememberLink } from '../../state/league/last-link';
import { leaguesOf } from '../../state/league/leagues';
import type { OpenLeague } from '../../state/league/open-league';
import { openLink } from '../../state/league/read-only';
import { viewingAlone } from '../../state/league/viewing';
import { whileBusy } from '../kit/busy';
import { Loading, lazy } from '../kit/lazy';
import { type LeaguePage, leagueHref } from '../routes';
import { LeagueScreen } from './league-screen';
import { ViewingNotice } from './viewer/viewing-notice';

const BadLink = lazy(async () => (await import('./viewer/bad-link')).BadLink);
const KeptScreen = lazy(async () => (await import('./kept-screen')).KeptScreen);
const AssociationScreen = lazy(
  async () => (await import('./association/association-screen')).AssociationScreen,
);

const LONGEST_READ_AT_ONCE = 2_000;

interface LinkScreenProps {
  readonly link: string;
  readonly page: LeaguePage;
}

interface LinkRead {
  readonly teams: Teams;
  readonly opened: readonly OpenLeague[];
}

/** The same open leagues each time, so that results tried on one outlive a visit to another part. */
const read = memoized((payload): Result<LinkRead, LinkProblem> => {
  // The line breaks and quote marks of a mail arrive escaped in the address.
  const parsed = parseTeamsLink(
    leagueHref(undefined, payload.replace(/%(0A|0D|20|3E|C2%AD|E2%80%8B)/gi, '')),
  );
  return parsed.ok ? ok({ teams: parsed.value, opened: openLink(payload, parsed.value) }) : parsed;
});

/** The teams read from the address alone. They are remembered for the next visit, apart from the reader's leagues. */
export function LinkScreen({ link, page }: LinkScreenProps): VNode {
  const payload = link.replace(/-\d+$/, '');
  const isLong = payload.length > LONGEST_READ_AT_ONCE;
  const [lastLong, setLastLong] = useState('');
  useEffect(() => {
    if (isLong) whileBusy(() => read(payload)).then(() => setLastLong(payload));
  }, [isLong, payload]);
  const reading = !isLong || lastLong === payload ? read(payload) : null;
  const { teams, opened = [] } = reading?.ok ? reading.value : {};
  const open = opened.find((team) => team.link === link) ?? opened[0];
  useEffect(() => {
    if (teams && open) rememberLink(app, teams, open.league);
  }, [teams, open]);
  if (!open) return reading && !reading.ok ? <BadLink code={reading.problem.code} /> : <Loading />;
  if (page.tab === 'association')
    return <AssociationScreen teams={open.teams} link={payload} agenda={page.agenda} />;
  if (leaguesOf(app).kept.value.length > 0) return <KeptScreen key={payload} linked={open} page={page} />;
  return (
    <LeagueScreen key={payload} open={open} page={page}>
      <ViewingNotice open={open} viewing={viewingAlone(app, open)} />
    </LeagueScreen>
  );
}
