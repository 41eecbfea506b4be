import { expect, test } from 'vitest';
import {
  createGame,
  isHidden,
  makeMove,
  nextHint,
  statusOf,
  wordProblem,
  wrongLetters,
} from '../../../src/core/hangman/game';
import { streaksOf, totalsOf } from '../../../src/core/hangman/statistics';

const play = (word, letters) =>
  [...letters].reduce((game, letter) => makeMove(game, { letter }), createGame({ slot: 'duel', word }));
const shown = (game) =>
  [...game.word].map((character) => (isHidden(game, character) ? '_' : character)).join('');

test.each([
  ['maçã', 'a', '_a_ã'],
  ['maçã', 'C', '__ç_'],
  ['Tâmara Á', 'ã', '_â_a_a Á'],
  ['fruta-do-conde', '', '_____-__-_____'],
  ['pêssego', 'é', '_ê__e__'],
])('%s after %j shows %s', (word, letters, pattern) => {
  expect(shown(play(word, letters))).toBe(pattern);
});

test.each(['a', 'Á', 'x', '7', '-', ' ', 'Dead', 'Enter', 'ß', 'ж', 'º'])('%j costs nothing', (letter) => {
  const game = play('uva', 'ax');
  expect(makeMove(game, { letter })).toBe(game);
});

test('the sixth mistake loses, the last letter wins, and then nothing moves', () => {
  expect(statusOf(play('uva', 'bcdef'))).toBe('playing');
  expect(statusOf(play('uva', 'bcdefguva'))).toBe('lost');
  const won = play('uva', 'bcdefuvag');
  expect([statusOf(won), wrongLetters(won)]).toEqual(['won', [...'BCDEF']]);
});

test('there are two hints, and none for the last letter', () => {
  const twice = makeMove(makeMove(play('morango', 'm'), 'hint'), 'hint');
  expect([shown(twice), twice.hints, nextHint(twice)]).toEqual(['mor___o', 'OR', null]);
  expect(nextHint(play('uva', 'uv'))).toBeNull();
});

test.each([
  ['pão-de-ló d’avó', null],
  ['a', 'short'],
  ['- -', 'short'],
  ['r2d2', 'characters'],
  ['straße', 'characters'],
  ['a'.repeat(41), 'long'],
])('the secret word %s has the problem %s', (word, problem) => {
  expect(wordProblem(word)).toBe(problem);
});

test('a streak lasts through today, and ends with a loss or a missed day', () => {
  const daily = { '2026-03-26': 6, '2026-03-27': 0, '2026-03-28': 5, '2026-03-29': 1, '2026-03-31': 2 };
  expect(streaksOf(daily, '2026-03-31')).toEqual({ current: 1, best: 3 });
  expect(streaksOf(daily, '2026-04-01').current).toBe(1);
  expect(streaksOf(daily, '2026-04-02').current).toBe(0);
  expect(streaksOf({ ...daily, '2026-04-01': 6 }, '2026-04-01').current).toBe(0);
});

test('the totals count losses as played', () => {
  expect(totalsOf({ 0: 2, 5: 1, 6: 4 })).toEqual({ played: 7, won: 3, winsByMistakes: [2, 0, 0, 0, 0, 1] });
});
