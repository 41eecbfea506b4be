import type { Deck } from '../../core/hangman/arcade';
import { dealIfNeeded, gameOf, hasGameToShow, type Luck, type Mode } from '../../core/hangman/dealing';
import type { Game, Move } from '../../core/hangman/game';
import { type FruitList, isFruitList, listOf } from '../../core/hangman/numbers';
import { playMove } from '../../core/hangman/rewards';
import { wordProblem } from '../../core/hangman/words';
import { tidyName } from '../../core/names';
import { ok } from '../../core/result';
import { splitLines } from '../../formats/text';
import type { App } from '../app';
import type { ArcadeStore, NotSaved } from './store';

export type DealProblem = 'no-list' | 'no-such-game' | NotSaved;

export interface Hangman {
  /** The lines of a fruit list; none if it cannot be fetched. */
  fruits(list: FruitList): Promise<readonly string[]>;
  /** Makes sure that the mode has a game to play, from another deck if one is given. */
  open(mode: Exclude<Mode, 'duel'>, deck?: Deck): Promise<DealProblem | null>;
  move(game: Game, move: Move): Promise<unknown>;
}

export function createHangman(app: App, store: ArcadeStore): Hangman {
  const fetched = new Map<FruitList, Promise<string[]>>();

  async function fetchFruits(list: FruitList): Promise<string[]> {
    const bytes = await app.site.fetch(`${list}.txt`);
    let text = typeof bytes === 'string' ? '' : new TextDecoder().decode(bytes);
    // Only a list that its host saved in another encoding loads the detector.
    if (typeof bytes !== 'string' && text.includes('\ufffd')) {
      text = (await import('../../formats/decode-text').catch(() => null))?.decodeText(bytes) ?? '';
    }
    // Some hosts answer for a missing file with a page of their own.
    const lines = /^\s*</.test(text)
      ? []
      : splitLines(text)
          .map(tidyName)
          .filter((line) => !wordProblem(line));
    if (lines.length === 0) fetched.delete(list);
    return lines;
  }

  function fruits(list: FruitList): Promise<string[]> {
    const lines = fetched.get(list) ?? fetchFruits(list);
    fetched.set(list, lines);
    return lines;
  }

  const open: Hangman['open'] = async (mode, chosen) => {
    await store.loaded;
    const { play } = store.current.peek();
    if (!chosen && hasGameToShow(play, mode, store.checkDay())) return null;

    const deck = chosen ?? play.deck;
    const list = mode === 'free' ? deck.list : mode === 'daily' ? 'frutas' : listOf(mode);
    if (!list) return 'no-such-game';
    const lines = await (isFruitList(list)
      ? fruits(list)
      : (await import('./own-lists')).ownLines(app, list));
    // An own list may have been deleted, or left out of a restored backup.
    if (lines.length === 0) return isFruitList(list) ? 'no-list' : open(mode, { ...deck, list: 'frutas' });

    const luck: Luck = [app.random(), app.random()];
    const dealt = await store.change(({ hall, play: latest }, today) => {
      const before = mode === 'free' ? { ...latest, deck } : latest;
      return ok({ hall, play: dealIfNeeded(before, mode, lines, today, luck) });
    });
    if (!dealt.ok) return dealt.problem;
    return gameOf(dealt.value.play, mode) ? null : 'no-such-game';
  };

  return {
    fruits,
    open,
    move: (game, move) => store.change((arcade, today) => ok(playMove(arcade, game, move, today))),
  };
}
