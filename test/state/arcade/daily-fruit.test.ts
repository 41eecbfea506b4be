import { expect, test, vi } from 'vitest';
import { addDays } from '../../../src/core/days';
import { statusOf } from '../../../src/core/hangman/game';
import { ok } from '../../../src/core/result';
import { inesPlays, openArcade } from './open-arcade';

test('begun at 23:59, it belongs to its own day', async () => {
  const { hangman, game, miss, win, device, saved } = await openArcade();
  device.time = new Date(2026, 2, 28, 23, 59);
  await hangman.deal('daily');
  await miss(1, 'daily');
  device.time = new Date(2026, 2, 29, 0, 1);
  await hangman.deal('daily');
  await win('daily');
  expect(saved.current.value.play.daily).toEqual({ '2026-03-28': 1 });
  await hangman.deal('daily');
  expect(game('daily')).toMatchObject({ day: '2026-03-29', letters: '' });
});

test('left open for days, it moves on, but not at midnight from under a player', async () => {
  const { hangman, game, miss, device, saved } = await openArcade();
  const dayOn = async (date) => {
    device.time = new Date(2026, 11, date, 9);
    saved.checkDay();
    await vi.waitFor(() => expect(game('daily').day >= addDays(saved.today.value, -1)).toBe(true));
    await saved.change(ok);
    return game('daily').day;
  };
  await hangman.deal('daily');
  await hangman.open('daily');
  await miss(1, 'daily');
  expect(await dayOn(14)).toBe('2026-12-13');
  expect(await dayOn(17)).toBe('2026-12-17');
  await dayOn(18);
  await vi.waitFor(() => expect(game('daily').day).toBe('2026-12-18'));
});

test('its number is the fruit of the day on that day, and the same word the next morning', async () => {
  const { number, word } = (await inesPlays('daily')).game('daily');
  const sameDay = await inesPlays(number);
  await sameDay.win(number);
  await sameDay.hangman.deal('daily');
  expect([statusOf(sameDay.game('daily')), sameDay.saved.current.value.play.daily]).toEqual([
    'won',
    { '2026-12-13': 0 },
  ]);
  sameDay.device.time = new Date(2026, 11, 14, 8);
  await sameDay.hangman.deal('daily');
  await sameDay.hangman.deal(number);
  expect(statusOf(sameDay.game(number))).toBe('won');

  const { hangman, game, device } = await openArcade();
  device.time = new Date(2026, 11, 14, 8);
  await hangman.deal(number);
  expect(game(number)).toMatchObject({ word, day: null });
});

test('it is played once', async () => {
  const { hangman, game, miss } = await inesPlays('daily');
  await miss(6, 'daily');
  await hangman.deal('daily');
  expect(statusOf(game('daily'))).toBe('lost');
});
