import { expect, test, vi } from 'vitest';
import { createDevice } from './device';

const counter = { schema: 1, parse: (data) => (typeof data === 'number' ? data : null) };
const increment = (count) => (count ?? 0) + 1;

test('two tabs lose none of each other’s changes, and both end up showing them all', async () => {
  const device = createDevice();
  const documents = [device.openTab(), device.openTab()].map((tab) => tab.documents.open('count', counter));
  await Promise.all(Array.from({ length: 200 }, (_, index) => documents[index % 2].change(increment)));
  await vi.waitFor(() => expect(documents.map(({ data }) => data.value)).toEqual([200, 200]));
});

test.each([
  ['newer', { schema: 2, revision: 1, data: 5 }],
  ['corrupt', { schema: 1, revision: 1, data: 'five' }],
  ['corrupt', 'not a document'],
])('a %s document is reported and never written over', async (why, stored) => {
  const device = createDevice();
  await device.storage.update('count', () => stored);
  const { documents } = device.openTab();
  expect(await documents.open('count', counter).change(increment)).toBe(false);
  expect(documents.troubles.unreadable.value).toEqual([{ key: 'count', why, stored }]);
  expect(await device.storage.get('count')).toEqual(stored);
});

test('a write that fails waits for the user, holding what would be lost, and can be tried again', async () => {
  const device = createDevice();
  const { documents } = device.openTab();
  const count = documents.open('count', counter);
  vi.spyOn(device.storage, 'update').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));
  const writing = count.change(increment);
  const [failed] = await vi.waitUntil(
    () => documents.troubles.failedWrites.value[0] && documents.troubles.failedWrites.value,
  );
  expect([failed.why, failed.stored.data, count.data.value]).toEqual(['full', 1, null]);
  failed.answer(true);
  expect([await writing, count.data.value]).toEqual([true, 1]);
});

test('a bug in a change is thrown, not blamed on storage', async () => {
  const { documents } = createDevice().openTab();
  await expect(documents.open('count', counter).change((count) => count.missing)).rejects.toThrow(TypeError);
  expect(documents.troubles.failedWrites.value).toEqual([]);
});
