import { expect, test } from 'vitest';
import { removeClub, renameClub } from '../../../src/core/league/clubs';
import { renumberClubs } from '../../../src/core/league/reconcile/align-clubs';
import { follow } from '../../../src/state/league/follow';
import { followedClub } from '../../../src/state/league/following';
import { leagueOf } from '../../core/league/build';
import { createDevice } from '../device';

const league = leagueOf('ABC', [], { ourClub: 0 });

/** What a later visit marks in a league, after B was chosen in the first. */
function laterVisit() {
  const device = createDevice();
  follow(device.openTab(), league, 1);
  const app = device.openTab();
  return { app, marked: (shown, own = null) => followedClub(app, { league: shown, own }) };
}

test('the club that a member follows outlasts a new link, a rename and other numbers', () => {
  const { marked } = laterVisit();
  expect(marked(league)).toBe(1);
  expect(marked(renameClub(league, 1, 'Bravos'))).toBe(1);
  expect(marked(renumberClubs(league, (club) => club + 5))).toBe(6);
});

test('the league’s own club is marked in another league, for its secretary, and once the chosen one is gone', () => {
  const { marked } = laterVisit();
  expect(marked({ ...league, id: 'other' })).toBe(0);
  expect(marked(league, {})).toBe(0);
  expect(marked(removeClub(league, 1))).toBe(0);
});

test('choosing our club again follows whichever the league names', () => {
  const { app, marked } = laterVisit();
  follow(app, league, 0);
  expect(marked({ ...league, ourClub: 2 })).toBe(2);
});
