// Version 2 of the arcade's document. Extend it only with optional fields.
import { boolean, type Cast, enums, type Infer, number, object, string } from 'banditypes';
import { isDay } from '../../core/days';
import type { Arcade } from '../../core/hangman/arcade';
import type { Scores } from '../../core/scores/scores';
import { byKey, each, list, matching, orAbsent, orNull, parseOrNull, where } from '../schema';

const text = string();
const whole = where(number(), Number.isSafeInteger);
const day = where(text, isDay);
const id = matching(/^\d+$/);

/** Checks a value without rebuilding it, so that its fields keep their order and a backup of it compares as the same. */
function unchanged<Value>(schema: Cast<Value>): Cast<Value> {
  return (given) => schema(given) && (given as Value);
}

const entry = object({
  id: whole,
  player: orNull(id),
  board: text,
  points: whole,
  day,
  onMain: boolean(),
  fruit: orAbsent(text),
  keepsBonus: orAbsent(boolean()),
});
const board = object({
  id,
  name: text,
  keeps: enums(['sum', 'highest', 'lowest', 'fastest'] as const),
  feedsMain: boolean(),
});

const ofPlayer = { id: whole, player: id };
const left = { ...ofPlayer, name: text, wasPlaying: boolean() };
const change = object({ ...ofPlayer, kind: enums(['entry'] as const), joined: boolean() })
  .or(object({ ...ofPlayer, kind: enums(['replace'] as const), from: whole, to: whole }))
  .or(object({ ...ofPlayer, kind: enums(['strike'] as const), player: orNull(id), entries: list(entry) }))
  .or(object({ ...ofPlayer, kind: enums(['give'] as const), joined: boolean(), entries: list(entry) }))
  .or(object({ ...ofPlayer, kind: enums(['rename'] as const), from: text, to: text }))
  .or(object({ ...left, kind: enums(['remove'] as const) }))
  .or(object({ ...left, kind: enums(['merge'] as const), into: id }))
  .or(object({ id: whole, kind: enums(['add-board', 'remove-board'] as const), board }))
  .or(object({ id: whole, kind: enums(['edit-board'] as const), board, from: board }));

/** A player who was merged, at whatever remove, into themselves would be followed for ever. */
function hasNoCircle(merged: Record<string, string>): boolean {
  return Object.keys(merged).every((start) => {
    const seen = new Set<string>();
    for (let at: string | undefined = start; at !== undefined; at = merged[at]) {
      if (seen.has(at)) return false;
      seen.add(at);
    }
    return true;
  });
}

const scores: Cast<Scores> = object({
  names: byKey(id, text),
  merged: where(byKey(id, id), hasNoCircle),
  totals: byKey(id, whole),
  albums: byKey(id, list(text)),
  entries: list(entry),
  boards: list(board),
  player: orNull(text),
  history: list(change),
  lastId: whole,
});

const game = object({
  ...each(['slot', 'word', 'clue', 'letters', 'hints'], text),
  number: orNull(whole),
  day: orNull(day),
  isReplay: boolean(),
  reward: orNull(object({ points: whole, entry: orNull(whole) })),
});

const play = object({
  deck: object({ list: text, hard: boolean() }),
  games: list(game),
  drawn: byKey(text, list(text)),
  played: list(whole),
  daily: byKey(day, whole),
  endings: byKey(text, whole),
});

/** The scores are one JSON text, which a browser stores far faster than years of entries, and every guess stores it. */
const arcade = object({
  scores: text.map(JSON.parse).map(unchanged(scores)),
  play: unchanged(play),
});

export interface ArcadeV2 {
  readonly scores: string;
  readonly play: Infer<typeof play>;
}

export function parseArcadeV2(data: unknown): Arcade | null {
  return parseOrNull(arcade, data);
}
