import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '../../../src/core/hangman/dealing';
import { otherNameOf } from '../../../src/core/hangman/fruit-names';
import { statusOf } from '../../../src/core/hangman/game';
import { numberFor, OTHER_NAMES, wordOf } from '../../../src/core/hangman/numbers';
import { currentAlbum, withOtherNames } from '../../../src/core/hangman/players';
import { blemishesOf } from '../../../src/core/hangman/statistics';
import { giveUpDuel, replayChallenge, startDuel } from '../../../src/state/arcade/chosen-games';
import { hangmanOf } from '../../../src/state/arcade/hangman';
import { ownListsOf } from '../../../src/state/arcade/own-lists';
import { FRUITS, FRUTAS, lettersFor } from '../../fruits';
import { inesPlays, openArcade } from './open-arcade';

describe('dealing', () => {
  test.each([
    ['frutas', false, FRUTAS.slice(0, 60)],
    ['frutas', true, FRUTAS],
    ['fruits', false, FRUITS.slice(0, 60)],
  ])('%s, hard %s: no word comes again until all have', async (list, hard, pool) => {
    const { hangman, game, miss } = await openArcade();
    const words = [];
    while (words.length <= pool.length) {
      await hangman.deal('free', { list, hard });
      words.push(game().word);
      expect(wordOf(game().number, list === 'frutas' ? FRUTAS : FRUITS)).toBe(game().word);
      await miss(6);
    }
    expect(words.pop()).not.toBe(words.at(-1));
    expect(words.toSorted()).toEqual(pool.toSorted());
  });

  test.each([
    ['pt-PT', ['abacaxi', 'mamão', 'damasco', 'caqui', 'mexerica'], []],
    [
      'pt-BR',
      ['ananás', 'papaia', 'alperce', 'dióspiro', 'tangerina', 'meloa', 'pistácio'],
      ['melão-cantalupo', 'pistache'],
    ],
  ])('%s is dealt its own names, which fill the whole album', async (language, foreign, unlisted) => {
    const { hangman, game, miss } = await openArcade();
    hangman.language.value = language;
    const everyday = FRUTAS.slice(0, 60);
    const own = [...everyday.filter((fruit) => !foreign.includes(fruit)), ...unlisted];
    const words = [];
    while (words.length < own.length) {
      await hangman.deal('free');
      words.push(wordOf(game().number, FRUTAS));
      expect(game().word).toBe(words.at(-1));
      await miss(6);
    }
    expect(words.toSorted()).toEqual(own.toSorted());
    expect(withOtherNames(words, everyday)).toEqual(new Set([...everyday, ...unlisted]));
  });

  test('the number of a name that is not listed gives that name to anybody', async () => {
    const { hangman, game } = await openArcade();
    const number = numberFor('pistache', FRUTAS, OTHER_NAMES);
    await hangman.deal(number);
    expect(game(number).word).toBe('pistache');
  });

  test('a numbered game keeps its word in any language, which has another name', async () => {
    const { hangman, game } = await openArcade();
    hangman.language.value = 'pt-PT';
    const number = numberFor('caqui', FRUTAS, 1);
    await hangman.deal(number);
    expect(otherNameOf(game(number).word)).toEqual({ name: 'dióspiro', language: 'pt-PT' });
  });

  test('a finished challenge keeps its result until it is played again, for nothing', async () => {
    const first = await inesPlays(42);
    await first.win(42);
    const { hangman, saved, game, win, score } = await openArcade(first.device);
    await hangman.open(42);
    expect(game(42)).toEqual(first.game(42));
    await replayChallenge(saved, game(42));
    expect(game(42)).toMatchObject({ word: 'cereja', letters: '', isReplay: true });
    await win(42);
    expect(score('Inês')).toBe(100);
  });

  test('neither Dailies nor challenges that are only looked at push out the result of a challenge', async () => {
    const { hangman, device, game, win } = await inesPlays(42);
    await win(42);
    const [won, dailies] = [game(42), []];
    for (let day = 0; day < 25; day++) {
      device.time = new Date(device.time.getTime() + 86_400_000);
      await hangman.deal(100 + day);
      await hangman.deal('daily');
      await win('daily');
      dailies.push(game('daily').number);
    }
    expect(game(42)).toEqual(won);
    expect(dailies.filter((number) => game(number))).toEqual(dailies.slice(-11));
  });

  test('two players can give up, for good', async () => {
    const { saved, device } = await openArcade();
    await startDuel(saved, 'bnana', '');
    await giveUpDuel(saved);
    expect((await openArcade(device)).game('duel')).toBeUndefined();
  });

  test('a win is perfect only without hints, and close only after mistakes', () => {
    const blemishes = (letters, hints) => blemishesOf({ word: 'pera', letters, hints });
    expect([
      blemishes('PERA', ''),
      blemishes('PERA', 'P'),
      blemishes('PERA', 'PE'),
      blemishes('XYZWKPERA', 'PE'),
    ]).toEqual([0, 2, 3, 5]);
  });

  test('a reload, a challenge and another deck all keep the game in progress', async () => {
    const first = await inesPlays();
    await first.miss(2);
    const inProgress = first.game();
    const { hangman, game } = await openArcade(first.device);
    await hangman.deal(42);
    await hangman.deal('free', { list: 'fruits', hard: true });
    await hangman.deal('free', { list: 'frutas', hard: false });
    expect(game()).toEqual(inProgress);
  });

  test('says why there is no game', async () => {
    const { hangman, device } = await openArcade();
    expect(await Promise.all([-1, 999_000_001, 5e9].map((number) => hangman.deal(number)))).toEqual(
      Array(3).fill('no-such-game'),
    );
    device.site.set('fruits.txt', Buffer.from('<!doctype html>\nNot found'));
    expect(await hangman.deal(1_000_000_001)).toBe('no-list');
  });

  test('plays a short frutas.txt saved by Notepad', async () => {
    const { hangman, device, game } = await openArcade();
    device.site.set('frutas.txt', Buffer.from('1\r\nmaçã \r\n\r\n', 'latin1'));
    for (const mode of ['free', 'daily', 7]) {
      await hangman.deal(mode);
      expect(game(mode).word).toBe('maçã');
    }
  });
});

describe('points', () => {
  test('one write ends the game and pays for it, less mistakes and hints', async () => {
    const { hangman, game, miss, score, device, saved } = await inesPlays('free', {
      list: 'frutas',
      hard: true,
    });
    await miss(2);
    await hangman.move(game(), 'hint');
    const [last, ...others] = lettersFor(game().word).right.toReversed();
    for (const letter of others) await hangman.move(game(), { letter });
    const writes = vi.spyOn(device.storage, 'update');
    await hangman.move(game(), { letter: last });
    expect(writes).toHaveBeenCalledTimes(1);
    expect([statusOf(game()), score('Inês')]).toEqual(['won', 110]);
    expect(currentAlbum(saved.current.value)).toEqual([game().word]);
  });

  test.each(['win', 'miss'])('a number earns nothing after a %s', async (ending) => {
    const arcade = await inesPlays();
    await (ending === 'win' ? arcade.win() : arcade.miss(1));
    const before = arcade.score('Inês');
    const { number } = arcade.game();
    await arcade.hangman.deal(number);
    await arcade.win(number);
    expect([statusOf(arcade.game(number)), arcade.score('Inês')]).toEqual(['won', before]);
  });

  test('a game dealt twice before any move pays once', async () => {
    const { hangman, game, win, score } = await inesPlays();
    await hangman.deal(game().number);
    await win(game().number);
    await win();
    expect(score('Inês')).toBe(100);
  });

  test('two tabs that win the same game earn it once', async () => {
    const first = await inesPlays(42);
    const second = await openArcade(first.device);
    await Promise.all([first.win(42), second.win(42)]);
    expect((await openArcade(first.device)).score('Inês')).toBe(100);
  });

  test('a move meant for a game that was replaced does nothing', async () => {
    const { hangman, game, miss } = await inesPlays();
    const stale = game();
    await miss(6);
    await hangman.deal('free');
    await hangman.move(stale, { letter: 'a' });
    expect(game().letters).toBe('');
  });

  test('two players and own lists earn nothing', async () => {
    const { tab, saved, hangman, game, win, score } = await inesPlays();
    expect(await startDuel(saved, 'R2D2', '')).toBe('characters');
    await startDuel(saved, ' banana ', 'amarela');
    await win('duel');
    const lists = ownListsOf(tab);
    const { value: list } = await lists.keep({ name: 'Bichos', words: [{ word: 'gato', clue: 'mia' }] });
    await hangman.deal('free', { list, hard: false });
    await win();
    expect([game('duel'), game()].map(statusOf)).toEqual(['won', 'won']);
    expect([game().clue, score('Inês'), currentAlbum(saved.current.value)]).toEqual(['mia', undefined, []]);

    await lists.discard(list);
    await hangman.deal('free');
    expect(FRUTAS).toContain(game().word);
  });
});

describe('while storage is slow', () => {
  test('a deal and its moves show at once, but for the last', async () => {
    const { hangman, device, game } = await openArcade();
    vi.spyOn(device.storage, 'update').mockReturnValue(new Promise(() => {}));
    await hangman.open(42);
    const shown = () => gameOf(hangman.play.value, 42);
    for (const move of [{ letter: 'z' }, 'hint', ...[...'erja'].map((letter) => ({ letter }))])
      hangman.move(shown(), move);
    expect([shown().letters, shown().hints, game(42)]).toEqual(['ZCERJ', 'C', undefined]);
  });

  test.each([
    ['before', () => undefined],
    ['after', (write) => write()],
  ])('a reload just %s the write keeps each move, once', async (_, reach) => {
    const { hangman, device, tab, game } = await inesPlays(42);
    const { update } = device.storage;
    const writes = vi.spyOn(device.storage, 'update').mockImplementation(async (key, change) => {
      await reach(() => update(key, change));
      await new Promise(() => {});
    });
    hangman.move(game(42), { letter: 'z' });
    hangman.move(game(42), 'hint');
    await vi.waitFor(() => expect(writes).toHaveBeenCalledTimes(2));
    writes.mockRestore();

    const reloaded = device.openTab(tab.scratch);
    hangmanOf(reloaded);
    await vi.waitFor(() => expect(tab.scratch.read('hangman-moves')).toEqual([]));
    expect((await openArcade(device)).game(42)).toMatchObject({ letters: 'ZC', hints: 'C' });
  });
});
