import { addDays, type Day } from '../days';
import type { Language } from '../language';
import type { Deck, Play } from './arcade';
import { inOwnPortuguese } from './fruit-names';
import { createGame, type Game, statusOf } from './game';
import {
  dailyNumber,
  EASY_LINES,
  firstNumber,
  isFruitList,
  MOST_LINES,
  numberFor,
  OTHER_NAMES,
  wordOf,
} from './numbers';

/** A way of playing: from the chosen deck, the fruit of the day, two players, or a challenge by its number. */
export type Mode = 'free' | 'daily' | 'duel' | number;

/** Two draws of chance, each from 0 up to 1. */
export type Luck = readonly [word: number, number: number];

/** What a deal depends on besides its list. */
interface Occasion {
  readonly today: Day;
  readonly luck: Luck;
  readonly language: Language;
}

const CHALLENGE = 'challenge-';
const KEPT_OF_A_KIND = 10;
/** Short enough to read out, and below the numbers of the daily fruits. */
const FREE_SERIALS = 90_000;

export function slotOf(mode: Mode, { list, hard }: Deck): string {
  if (mode === 'free') return hard && isFruitList(list) ? `${list}-hard` : list;
  return typeof mode === 'number' ? CHALLENGE + mode : mode;
}

export function gameOf(play: Play, mode: Mode): Game | undefined {
  const slot = slotOf(mode, play.deck);
  // A challenge to the fruit of the day is that same game.
  return (
    play.games.find((game) => game.slot === slot) ??
    play.games.find((game) => game.slot.startsWith('daily') && game.number === mode)
  );
}

/** Whether arriving at this mode finds a game to go on with. */
export function hasGameToShow(play: Play, mode: Mode, today: Day): boolean {
  const game = gameOf(play, mode);
  if (!game) return false;
  // A challenge keeps its result.
  if (typeof mode === 'number') return true;
  const isPlaying = statusOf(game) === 'playing';
  if (mode !== 'daily') return isPlaying;
  // Today's stays to be shared, and one begun before midnight can be finished.
  return game.day === today || (game.day === addDays(today, -1) && isPlaying && game.letters !== '');
}

export function deal(play: Play, game: Game): Play {
  const isReplay = game.number !== null && play.played.includes(game.number);
  const others = play.games.flatMap((old) => {
    if (old.slot !== game.slot) return old;
    // A fruit of the day may have been somebody's challenge, so it stays under its number.
    const stays = old.day && old.letters && !old.isReplay;
    return stays ? { ...old, slot: `daily-${old.number}`, day: null } : [];
  });
  // Past Dailies, challenges that were played and those only looked at are counted apart, so none pushes out another kind.
  const counts = new Map<string, number>();
  const games = [{ ...game, isReplay }, ...others].filter(({ slot, number, letters }) => {
    const kind = slot.replace(`-${number}`, letters ? '+' : '-');
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    return count < KEPT_OF_A_KIND;
  });
  return { ...play, games };
}

/** A word not dealt yet. Once all have been they start again, but not with the last one. */
function draw(
  pool: readonly string[],
  drawn: readonly string[],
  luck: number,
): [word: string, drawn: string[]] {
  const seen = new Set(drawn);
  let fresh = pool.filter((word) => !seen.has(word));
  if (fresh.length === 0) {
    for (const word of pool) seen.delete(word);
    fresh = pool.filter((word) => word !== drawn.at(-1));
  }
  const word = fresh[Math.floor(luck * fresh.length)] ?? pool[0] ?? '';
  return [word, [...seen, word]];
}

/** A line of an own list may hold a clue after a tab. */
function dealFree(play: Play, lines: readonly string[], { luck, language }: Occasion): Play {
  const { list, hard } = play.deck;
  const isFruit = isFruitList(list);
  const pool = isFruit ? lines.slice(0, hard ? MOST_LINES : EASY_LINES) : lines;
  const [line, drawn] = draw(
    list === 'frutas' ? inOwnPortuguese(pool, language) : pool,
    play.drawn[list] ?? [],
    luck[0],
  );
  const [word = '', clue = ''] = line.split('\t');
  const offset = Math.floor(luck[1] * FREE_SERIALS) + (pool.includes(line) ? 0 : OTHER_NAMES);
  const number = isFruit
    ? numberFor(line, lines, firstNumber(list, pool.length) + offset, play.played)
    : null;
  const game = createGame({ slot: slotOf('free', play.deck), word, clue, number });
  return deal({ ...play, drawn: { ...play.drawn, [list]: drawn } }, game);
}

/** Makes sure that the mode has a game, from the lines of the list that it plays. */
export function dealIfNeeded(
  play: Play,
  mode: Exclude<Mode, 'duel'>,
  lines: readonly string[],
  occasion: Occasion,
): Play {
  const { today } = occasion;
  if (hasGameToShow(play, mode, today)) return play;
  if (mode === 'free') return dealFree(play, lines, occasion);
  // Played on its own day, a challenge to the fruit of the day counts as that.
  if (mode === dailyNumber(today, lines) && !hasGameToShow(play, 'daily', today))
    return dealIfNeeded(play, 'daily', lines, occasion);
  const number = mode === 'daily' ? dailyNumber(today, lines) : mode;
  const word = wordOf(number, lines);
  const day = mode === 'daily' ? today : null;
  return word ? deal(play, createGame({ slot: slotOf(mode, play.deck), word, number, day })) : play;
}
