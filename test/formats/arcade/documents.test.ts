import { expect, test } from 'vitest';
import { ARCADE_DOCUMENTS, summariseArcade } from '../../../src/formats/arcade/documents';
import { parseEnvelope } from '../../../src/formats/stored/document';
import { fixture } from '../../fixture';
import { createHallDevice, openArcade } from '../../state/arcade/hall-device';

const stored = Object.fromEntries(
  Object.keys(ARCADE_DOCUMENTS).map((key) => [key, JSON.parse(fixture(`v1/${key}.json`))]),
);

test('the documents of version 1 open and can be played on', async () => {
  const device = createHallDevice();
  device.time = new Date(2026, 11, 15, 12);
  for (const [key, value] of Object.entries(stored)) await device.storage.update(key, () => value);
  const { store, hangman, attendant, game, win, score } = await openArcade(device);
  expect(store.ranking.value.map((row) => [row.name, row.score])).toEqual([
    ['The Best Ever', 1_000_000],
    ['__proto__', 500],
    ['Inês', 190],
  ]);

  await win(42);
  expect(score('Inês')).toBe(270);
  await attendant.undo(store.hall.value.history.find(({ kind }) => kind === 'remove').id);
  expect(score('Rui')).toBe(122);
  await hangman.open('free', { list: stored['word-lists'].data[0].id, hard: false });
  expect(game()).toMatchObject({ word: 'gato', clue: 'mia' });
});

test('a summary counts players and lists', () => {
  expect(summariseArcade(stored)).toEqual({ players: 3, ownLists: 1 });
  expect(summariseArcade({ arcade: 7 })).toEqual({ players: 0, ownLists: 0 });
});

test.each([
  ['a score that is not whole', ({ hall }) => (hall.totals.Inês = 1.5)],
  ['a Monday that is no date', ({ hall }) => (hall.mondays.ontem = {})],
  ['an unknown change', ({ hall }) => (hall.history[0].kind = 'constructor')],
  ['a game without a word', ({ play }) => (play.games[0].word = null)],
])('%s makes the document corrupt', (_, damage) => {
  const envelope = structuredClone(stored.arcade);
  damage(envelope.data);
  expect(parseEnvelope(envelope, ARCADE_DOCUMENTS.arcade)).toEqual({ ok: false, problem: 'corrupt' });
});
