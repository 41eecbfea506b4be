// Version 1 of the arcade's documents, as released. What it accepts never changes: a new shape is a new version.
import { boolean, type Cast, enums, type Infer, lazy, number, object, string } from 'banditypes';
import { isDay } from '../../core/days';
import { byKey, each, list, orNull, parseOrNull, where } from '../schema';

const text = string();
const whole = where(number(), Number.isSafeInteger);
const day = where(text, isDay);

const logged = { id: whole, name: text };
const edit = object({
  ...logged,
  kind: enums(['points', 'win'] as const),
  points: whole,
  day,
  joined: boolean(),
})
  .or(object({ ...logged, kind: enums(['replace'] as const), from: whole, to: whole }))
  .or(object({ ...logged, kind: enums(['rename'] as const), from: text, to: text }));
const player = { total: whole, mondays: byKey(day, list(whole)), album: list(text) };
type Removed = { [Name in keyof typeof player]: Infer<(typeof player)[Name]> } & {
  history: readonly ChangeV1[];
};
export type ChangeV1 = Infer<typeof edit> | { id: number; name: string; kind: 'remove'; belongings: Removed };

const history: Cast<readonly ChangeV1[]> = lazy(() => list(edit.or(removal)));
const belongings = object({ ...player, history });
const removal = object({ ...logged, kind: enums(['remove'] as const), belongings });

const game = object({
  ...each(['slot', 'word', 'clue', 'letters', 'hints'], text),
  number: orNull(whole),
  day: orNull(day),
  isReplay: boolean(),
  reward: orNull(object({ points: whole, player: orNull(text), isNewFruit: boolean() })),
});

const arcade = object({
  hall: object({
    totals: byKey(text, whole),
    mondays: byKey(day, byKey(text, list(whole))),
    albums: byKey(text, list(text)),
    player: orNull(text),
    history,
    lastChangeId: whole,
  }),
  play: object({
    deck: object({ list: text, hard: boolean() }),
    games: list(game),
    drawn: byKey(text, list(text)),
    played: list(whole),
    unclaimed: list(object({ word: text, points: whole, day })),
    daily: byKey(day, whole),
    endings: byKey(text, whole),
  }),
});
const ownLists = list(object({ id: text, name: text, count: whole, lines: text }));

export type ArcadeV1 = Infer<typeof arcade>;
export const isArcadeV1 = (data: unknown): data is ArcadeV1 => parseOrNull(arcade, data) !== null;
export const isOwnListsV1 = (data: unknown): data is Infer<typeof ownLists> =>
  parseOrNull(ownLists, data) !== null;
