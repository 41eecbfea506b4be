/** Keys pressed one after another over a list of goal boxes: home, away, home, away. */
export interface ScoreKeys {
  /** What the boxes held before the first key. */
  readonly boxes: readonly string[];
  readonly from: number;
  readonly keys: readonly string[];
}

export interface KeyedScores {
  readonly boxes: readonly string[];
  /** The box that takes the next key; past the last one when all are filled. */
  readonly at: number;
  /** Whether the next key adds to what that box holds, as after `0-1`, which may become `0-10`. */
  readonly isOpen: boolean;
}

/** Ends the last box when more digits came than there are boxes, so that shifted scores cannot be saved. */
export const LEFT_OVER = '…';

const DASH = '[-–xX:]';
const GAP = /^[\s,;]+/;
const WHOLE = /^\((\d+)\)/;
const HOME = new RegExp(`^(\\d\\d(?= *${DASH})|\\d)`);
const BARE_AWAY = /^(\d)/;
// In `2-13-0` the 3 begins the next score.
const WRITTEN_AWAY = new RegExp(`^${DASH} *([1-9]\\d(?!${DASH})|\\d|$)`);
const WRITTEN_SCORES = new RegExp(`^\\s*(\\d\\d? *${DASH} *\\d\\d?[\\s,;]*)+$`);
const CLEAR_END = new RegExp(`(^| |${DASH})\\d$|${DASH} *\\d\\d$`);

/** The key that fills one box with this number, however many digits it has. */
export function wholeKey(goals: number | string): string {
  return `(${goals})`;
}

/** Whether the keys end in a lone digit or a score with its dash. `12` does not: it may be meant as twelve or as 1–2. */
export function endsClearly(keys: readonly string[]): boolean {
  return CLEAR_END.test(keys.join(''));
}

/** The keys in text that reached a box at once, typed or pasted; null if it is only that box's text. */
export function keysIn(text: string): string[] | null {
  if (/^\d\d$/.test(text)) return [wholeKey(text)];
  return text.length === 1 || WRITTEN_SCORES.test(text) ? [...text] : null;
}

/** A bare digit fills a box, so `2130` is 2–1 and 3–0. A dash makes room for two: `12-0 0-10`. */
export function keyedScores({ boxes: before, from, keys }: ScoreKeys): KeyedScores {
  const boxes = [...before];
  let rest = keys.join('').replace(GAP, '');
  let at = from;
  for (; rest !== '' && at < boxes.length; at++) {
    const isAway = at % 2 === 1;
    // An x is a dash only between two numbers.
    const written = isAway && (at > from || rest[0] === '-') ? WRITTEN_AWAY.exec(rest) : null;
    const [used, goals] = written ?? WHOLE.exec(rest) ?? (isAway ? BARE_AWAY : HOME).exec(rest) ?? [];
    // What is no score stays in the box, where it is seen and refused.
    boxes[at] = goals ?? rest;
    if (used === undefined || (written && used === rest && /^[1-9]?$/.test(goals ?? '')))
      return { boxes, at, isOpen: true };
    rest = rest.slice(used.length).replace(GAP, '');
  }
  if (/\d/.test(rest)) boxes[at - 1] += LEFT_OVER;
  return { boxes, at, isOpen: false };
}
