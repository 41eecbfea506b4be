// Version 1 of the arcade's documents, as released. Never edit it: a new shape is a new version.
import * as v from 'valibot';
import { isDay } from '../../core/days';

type Schema<Value> = v.GenericSchema<Value>;
type ByKey<Value> = Readonly<Record<string, Value>>;

const text = v.string();
const whole = v.pipe(v.number(), v.safeInteger());
const day = v.pipe(text, v.check(isDay));
const list = <Item>(item: Schema<Item>): Schema<readonly Item[]> => v.array(item);

/** valibot's record skips `__proto__` and `constructor`, which here are names like any other. */
function byKey<Value>(value: Schema<Value>, key: Schema<string> = text): Schema<ByKey<Value>> {
  const isValid = ([name, item]: [string, unknown]): boolean => v.is(key, name) && v.is(value, item);
  return v.custom(
    (all) => all === Object(all) && !Array.isArray(all) && Object.entries(Object(all)).every(isValid),
  );
}

const logged = { id: whole, name: text };
const edit = v.variant('kind', [
  v.object({ ...logged, kind: v.picklist(['points', 'win']), points: whole, day, joined: v.boolean() }),
  v.object({ ...logged, kind: v.literal('replace'), from: whole, to: whole }),
  v.object({ ...logged, kind: v.literal('rename'), from: text, to: text }),
]);
const player = v.object({ total: whole, mondays: byKey(list(whole), day), album: list(text) });
type Removed = v.InferInput<typeof player> & { history: readonly ChangeV1[] };
export type ChangeV1 =
  v.InferInput<typeof edit> | { id: number; name: string; kind: 'remove'; belongings: Removed };

const history: Schema<readonly ChangeV1[]> = v.lazy(() => list(v.union([edit, removal])));
const belongings = v.object({ ...player.entries, history });
const removal = v.object({ ...logged, kind: v.literal('remove'), belongings });

const game = v.object({
  ...v.entriesFromList(['slot', 'word', 'clue', 'letters', 'hints'], text),
  number: v.nullable(whole),
  day: v.nullable(day),
  isReplay: v.boolean(),
  reward: v.nullable(v.object({ points: whole, player: v.nullable(text), isNewFruit: v.boolean() })),
});

const arcade = v.object({
  hall: v.object({
    totals: byKey(whole),
    mondays: byKey(byKey(list(whole)), day),
    albums: byKey(list(text)),
    player: v.nullable(text),
    history,
    lastChangeId: whole,
  }),
  play: v.object({
    deck: v.object({ list: text, hard: v.boolean() }),
    games: list(game),
    drawn: byKey(list(text)),
    played: list(whole),
    unclaimed: list(v.object({ word: text, points: whole, day })),
    daily: byKey(whole, day),
    endings: byKey(whole),
  }),
});
const ownLists = list(v.object({ id: text, name: text, count: whole, lines: text }));

export type ArcadeV1 = v.InferInput<typeof arcade>;
export const isArcadeV1 = (data: unknown): data is ArcadeV1 => v.is(arcade, data);
export const isOwnListsV1 = (data: unknown): data is v.InferInput<typeof ownLists> => v.is(ownLists, data);
