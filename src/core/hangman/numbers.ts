import { type Day, daysBetween } from '../days';
import { otherNameOf } from './fruit-names';

/*
 * A game's number says which list it draws from and from how many of its first lines, so fruits added at the end
 * change no number. Shared links depend on every constant here.
 *
 *   list × 1,000,000,000 + (lines − 60) × 1,000,000 + serial
 *
 * List 2 is the Portuguese one under the other country's names, for the fruits that it has under only one.
 */
export const FRUIT_LISTS = ['frutas', 'fruits'] as const;
export const EASY_LINES = 60;
const LIST_STEP = 1_000_000_000;
export const OTHER_NAMES = 2 * LIST_STEP;
const LINE_STEP = 1_000_000;
export const MOST_LINES = EASY_LINES + LIST_STEP / LINE_STEP - 1;

export type FruitList = (typeof FRUIT_LISTS)[number];

export function isFruitList(list: string): list is FruitList {
  return FRUIT_LISTS.some((known) => known === list);
}

export function listOf(number: number): FruitList | undefined {
  return [...FRUIT_LISTS, FRUIT_LISTS[0]][Math.floor(number / LIST_STEP)];
}

export function linesOf(number: number): number {
  return EASY_LINES + Math.floor((number % LIST_STEP) / LINE_STEP);
}

export function firstNumber(list: FruitList, lines: number): number {
  return FRUIT_LISTS.indexOf(list) * LIST_STEP + Math.max(lines - EASY_LINES, 0) * LINE_STEP + 1;
}

/** Neighbouring numbers get unrelated words. */
function scramble(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Undefined if the number is from a longer list than this one. A list of under 60 lines is played whole. */
export function wordOf(number: number, words: readonly string[]): string | undefined {
  const lines = linesOf(number);
  if (lines > Math.max(words.length, EASY_LINES)) return undefined;
  const word = words[scramble(number) % Math.min(lines, words.length)];
  return number < OTHER_NAMES ? word : otherNameOf(word ?? '')?.name;
}

/** The first number from `start` on that gives this word and was not played. */
export function numberFor(
  word: string | undefined,
  words: readonly string[],
  start: number,
  played: readonly number[] = [],
): number {
  let number = start;
  while (wordOf(number, words) !== word || played.includes(number)) number++;
  return number;
}

const FIRST_DAY = '2026-01-01';
const FIRST_DAILY_NUMBER = 200_000;
const NUMBERS_A_DAY = 20;
/** A century of days, which keeps any date's number among the easy ones. */
const DAILY_CYCLE = 36_000;
/** It shares no factor with 60, so any 60 days in a row have 60 different fruits. */
const DAILY_STRIDE = 37;

export function dailyNumber(day: Day, words: readonly string[]): number {
  const days = ((daysBetween(FIRST_DAY, day) % DAILY_CYCLE) + DAILY_CYCLE) % DAILY_CYCLE;
  const word = words[((days * DAILY_STRIDE) % EASY_LINES) % words.length];
  return numberFor(word, words, FIRST_DAILY_NUMBER + days * NUMBERS_A_DAY);
}
