import { leaguesOf } from '../../../src/state/league/leagues';
import { openLeague } from '../../../src/state/league/open-league';
import { createDevice } from '../device';

/** A new device that keeps this league as its own. */
export async function secretaryOf(league, device = createDevice()) {
  const app = device.openTab();
  const key = await leaguesOf(app).add(league);
  const open = openLeague(app, key);
  return { device, app, key, open, own: open.own };
}
