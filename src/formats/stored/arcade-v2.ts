// Version 2 of the arcade's document. Extend it only with optional fields.
import * as v from 'valibot';
import { isDay } from '../../core/days';
import type { Arcade } from '../../core/hangman/arcade';
import type { Scores } from '../../core/scores/scores';

type Schema<Value> = v.GenericSchema<Value>;

const text = v.string();
// Each in one step, since years of scores have tens of thousands.
const whole = v.custom<number>(Number.isSafeInteger);
const day = v.custom<string>((value) => typeof value === 'string' && isDay(value));
const id = v.custom<string>((value) => typeof value === 'string' && /^\d+$/.test(value));
const list = <Item>(item: Schema<Item>): Schema<readonly Item[]> => v.array(item);

/** Checks a value without rebuilding it, so that its fields keep their order and a backup of it compares as the same. */
const unchanged = <Value>(schema: Schema<Value>): v.GenericSchema<unknown, Value> =>
  v.custom<Value>((value) => v.is(schema, value));

const entry = v.object({
  id: whole,
  player: v.nullable(id),
  board: text,
  points: whole,
  day,
  onMain: v.boolean(),
  fruit: v.optional(text),
  keepsBonus: v.optional(v.boolean()),
});
const board = v.object({
  id,
  name: text,
  keeps: v.picklist(['sum', 'highest', 'lowest', 'fastest']),
  feedsMain: v.boolean(),
});

const ofPlayer = { id: whole, player: id };
const left = { ...ofPlayer, name: text, wasPlaying: v.boolean() };
const change = v.variant('kind', [
  v.object({ ...ofPlayer, kind: v.literal('entry'), joined: v.boolean() }),
  v.object({ ...ofPlayer, kind: v.literal('replace'), from: whole, to: whole }),
  v.object({ ...ofPlayer, kind: v.literal('strike'), player: v.nullable(id), entries: list(entry) }),
  v.object({ ...ofPlayer, kind: v.literal('give'), joined: v.boolean(), entries: list(entry) }),
  v.object({ ...ofPlayer, kind: v.literal('rename'), from: text, to: text }),
  v.object({ ...left, kind: v.literal('remove') }),
  v.object({ ...left, kind: v.literal('merge'), into: id }),
  v.object({ id: whole, kind: v.picklist(['add-board', 'remove-board']), board }),
  v.object({ id: whole, kind: v.literal('edit-board'), board, from: board }),
]);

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

const scores: Schema<Scores> = v.object({
  names: v.record(id, text),
  merged: v.pipe(v.record(id, id), v.check(hasNoCircle)),
  totals: v.record(id, whole),
  albums: v.record(id, list(text)),
  entries: list(entry),
  boards: list(board),
  player: v.nullable(text),
  history: list(change),
  lastId: whole,
});

const game = v.object({
  ...v.entriesFromList(['slot', 'word', 'clue', 'letters', 'hints'], text),
  number: v.nullable(whole),
  day: v.nullable(day),
  isReplay: v.boolean(),
  reward: v.nullable(v.object({ points: whole, entry: v.nullable(whole) })),
});

const play = v.object({
  deck: v.object({ list: text, hard: v.boolean() }),
  games: list(game),
  drawn: v.record(text, list(text)),
  played: list(whole),
  daily: v.record(day, whole),
  endings: v.record(text, whole),
});

/** The scores are one JSON text, which a browser stores far faster than years of entries, and every guess stores it. */
const arcade = v.object({
  scores: v.pipe(text, v.parseJson(), unchanged(scores)),
  play: unchanged(play),
});

export interface ArcadeV2 {
  readonly scores: string;
  readonly play: v.InferInput<typeof play>;
}

export function parseArcadeV2(data: unknown): Arcade | null {
  const parsed = v.safeParse(arcade, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
