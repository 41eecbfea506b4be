import { expect, test } from 'vitest';
import { withdrawClub } from '../../../src/core/league/withdrawal';
import { leaguesOf } from '../../../src/state/league/leagues';
import { leagueOf, lines } from '../../core/league/build';
import { createDevice } from '../device';
import { opening, SENT_AS } from './secretary';

test.each(['file', 'log'])('forfeits, a deduction and a withdrawal reach a new device by %s', async (way) => {
  const matches = ['1: Foz 2-0 Ponte', '1: Monte 0-3! Vale', '2: Ponte - Monte', '2: Vale - Foz'];
  const drawn = leagueOf(['Foz', 'Ponte', 'Monte', 'Vale'], matches, {
    adjustments: [{ club: 0, points: -4, origin: 'ruling', reason: 'ineligible player', round: 0 }],
  });
  const played = {
    ...drawn,
    matches: drawn.matches.with(2, { ...drawn.matches[2], status: 'both-forfeit' }),
  };
  const league = withdrawClub(played, 3, { matches: 'awarded', fromRound: 1 }).value;

  const app = createDevice().openTab();
  await opening({ app }, await SENT_AS[way](league)).submit();
  const [{ league: opened }] = leaguesOf(app).kept.value;
  expect(lines(opened)).toEqual([
    'Ponte 4 2 0 2 6-2 6',
    'Foz 3 3 0 0 8-0 5',
    'Monte 3 1 0 2 3-3 3',
    'Vale 6 1 0 5 3-15 3',
  ]);
  expect(opened.clubs.filter(({ withdrawal }) => withdrawal).map(({ name }) => name)).toEqual(['Vale']);
});
