import { expect, test } from 'vitest';
import { putMatches } from '../../../src/core/league/matches';
import { associationOf } from '../../../src/state/league/association';
import { createAssociationImport } from '../../../src/state/league/import/association-import';
import { finishImport } from '../../../src/state/league/import/finish-import';
import { leaguesOf } from '../../../src/state/league/leagues';
import { leagueOf, listed, resultsImport } from '../../core/league/build';
import { opening, secretaryOf } from './secretary';

const HELD = leagueOf('AB', ['1: A 1-0 B']);
const SOURCES = {
  added: { kind: 'league-file', league: leagueOf('XY', [], { id: 'other' }) },
  changed: resultsImport(listed('2: B 2-0 A')),
  none: resultsImport(listed('1: A 1-0 B')),
};

async function importing(change, arrived = { name: 'ACR', colour: '#ffd400' }) {
  const who = await secretaryOf(HELD);
  await associationOf(who.app).loaded;
  const imported = await opening(who, SOURCES[change]).submit();
  expect(imported.change).toBe(change);
  const undo = await finishImport(who.app, imported, createAssociationImport(who.app, arrived));
  return { ...who, undo, name: () => associationOf(who.app).current.value?.name };
}

test.each(Object.keys(SOURCES))(
  'one Undo takes back the association and a league that was %s',
  async (change) => {
    const { app, own, undo, name } = await importing(change);
    expect([name(), await undo(), name()]).toEqual(['ACR', 'undone', undefined]);
    expect([leaguesOf(app).kept.value.length, own.league.matches]).toEqual([1, HELD.matches]);
  },
);

test('an import that changes nothing has no Undo', async () => {
  expect((await importing('none', null)).undo).toBeNull();
});

test('the association stays if the league’s change can no longer be undone', async () => {
  const { own, undo, name } = await importing('changed');
  await own.change((league) => putMatches(league, leagueOf('AB', ['2: B 3-0 A']).matches));
  expect([await undo(), name()]).toEqual(['changed-since', 'ACR']);
});
