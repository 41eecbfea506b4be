import { expect, test } from 'vitest';
import { findKept, updateCopy } from '../../../src/state/league/copies';
import { createShelf } from '../../../src/state/league/shelf';
import { leagueOf } from '../../core/league/build';
import { createDevice } from '../device';

const older = leagueOf('AB', ['A 1-0 B'], { changedAt: 1_000 });
const newer = leagueOf('AB', ['A 1-0 B', 'B 2-0 A'], { changedAt: 2_000 });

test('a copy is found before the original, and a deleted one not at all', async () => {
  const shelf = createShelf(createDevice().openTab());
  const own = await shelf.add(newer);
  const copy = await shelf.add(older, 'copy');
  expect(findKept(shelf, newer).key).toBe(copy);
  await shelf.mark(copy, { deleted: true });
  expect(findKept(shelf, newer).key).toBe(own);
  expect(findKept(shelf, { ...newer, id: 'another' })).toBeUndefined();
});

test.each([
  ['a newer version updates a copy', 'copy', older, newer, newer],
  ['an older version does not', 'copy', newer, older, newer],
  ['nor does another league', 'copy', older, { ...newer, id: 'another' }, older],
  ['an original is never updated', 'own', older, newer, older],
])('%s', async (_, role, held, arriving, expected) => {
  const shelf = createShelf(createDevice().openTab());
  const key = await shelf.add(held, role);
  expect(await updateCopy(shelf, key, arriving)).toBe(expected === arriving);
  expect(shelf.document(key).data.value).toMatchObject({ role, league: expected });
});

test('a copy that another tab has just made an original is left alone', async () => {
  const device = createDevice();
  const shelf = createShelf(device.openTab());
  const key = await shelf.add(older, 'copy');
  const other = createShelf(device.openTab());
  await other.loaded;
  const marking = other.mark(key, { role: 'own' });
  expect(await updateCopy(shelf, key, newer)).toBe(false);
  await marking;
  expect(shelf.document(key).data.value.league).toEqual(older);
});
