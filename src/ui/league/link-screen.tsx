import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { app } from '../../state/app';
import { leaguesOf } from '../../state/league/leagues';
import { type LinkReading, linkOnScreen, readLink } from '../../state/league/read-link';
import { afterPaint } from '../kit/after-paint';
import { Loading } from '../kit/lazy';
import { downloadNotice } from '../kit/not-loaded';
import type { LeaguePage } from '../routes';
import { AssociationScreen, BadLink, KeptScreen } from './lazy-screens';
import { LeagueScreen } from './league-screen';
import { LoneNotice } from './viewer/viewing-notice';

const LONGEST_READ_AT_ONCE = 2_000;

interface LinkScreenProps {
  readonly link: string;
  readonly page: LeaguePage;
}

/** The same open leagues each time, so that results tried on one outlive a visit to another part. */
const readings = new Map<string, Signal<LinkReading | undefined>>();

/** Each long step waits for what is on screen to be painted. */
async function read(payload: string, page: LeaguePage): Promise<void> {
  const reading = signal<LinkReading>();
  readings.set(payload, reading);
  const screenCode = page.tab === 'association' && AssociationScreen.preload();
  await (payload.length > LONGEST_READ_AT_ONCE && afterPaint());
  const first = await readLink(payload);
  await screenCode;
  reading.value = first;
  if (!first.ok || !first.value.readRest) return;
  downloadNotice.value = <Loading />;
  // After a tap only microtasks follow, so all the teams are drawn before it reaches its button.
  const tap = new Promise((tapped) => addEventListener('click', tapped, { capture: true, once: true }));
  await Promise.race([afterPaint(), tap]);
  const whole = await first.value.readRest();
  await Promise.race([afterPaint(), tap]);
  reading.value = whole;
  downloadNotice.value = null;
}

/** The teams read from the address alone. They are remembered for the next visit, apart from the reader's leagues. */
export function LinkScreen({ link, page }: LinkScreenProps): VNode {
  const payload = link.replace(/-\d+$/, '');
  if (!readings.has(payload)) read(payload, page);
  const { open, whole, problem } = linkOnScreen(link, readings.get(payload)?.value);
  useEffect(() => {
    if (whole && open)
      import('../../state/league/remember-link').then(
        ({ rememberLink }) => rememberLink(app, whole, open.league),
        () => {},
      );
  }, [whole, open]);
  if (!open) return problem ? <BadLink code={problem.code} /> : <Loading />;
  if (page.tab === 'association') {
    // The agenda goes by date, so the other teams' matches would land among those on screen.
    if (page.agenda && !whole) return <Loading />;
    return <AssociationScreen teams={open.teams} link={payload} agenda={page.agenda} />;
  }
  if (leaguesOf(app).kept.value.length > 0) return <KeptScreen key={payload} linked={open} page={page} />;
  return (
    <LeagueScreen key={payload} open={open} page={page}>
      <LoneNotice open={open} />
    </LeagueScreen>
  );
}
