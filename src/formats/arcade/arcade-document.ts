import { isDay } from '../../core/days';
import type { Arcade, Deck, Play, Win } from '../../core/hangman/arcade';
import type { Game, Reward } from '../../core/hangman/game';
import { entryOf } from '../../core/scores/dictionary';
import type { Belongings, Change, Hall } from '../../core/scores/hall';
import type { DocumentKind } from '../stored/document';
import { arrayOf, type Check, dictionaryOf, flag, orNull, shape, text, whole } from './checks';

export const ARCADE_KEY = 'arcade';

const day: Check = (value) => typeof value === 'string' && isDay(value);
const texts = arrayOf(text);
const wholes = arrayOf(whole);

const anyChange = shape({ id: whole, name: text });
const entry = shape({ points: whole, day, joined: flag });
const history = arrayOf(
  (change) => anyChange(change) && entryOf(DEEDS, (change as Change).kind)?.(change) === true,
);
const DEEDS: Record<Change['kind'], Check> = {
  points: entry,
  win: entry,
  replace: shape({ from: whole, to: whole }),
  rename: shape({ from: text, to: text }),
  remove: shape({
    belongings: shape<Belongings>({
      total: whole,
      mondays: dictionaryOf(wholes, day),
      album: texts,
      history,
    }),
  }),
};

const game = shape<Game>({
  slot: text,
  word: text,
  clue: text,
  number: orNull(whole),
  day: orNull(day),
  letters: text,
  hints: text,
  isReplay: flag,
  reward: orNull(shape<Reward>({ points: whole, player: orNull(text), isNewFruit: flag })),
});

const isArcade = shape<Arcade>({
  hall: shape<Hall>({
    totals: dictionaryOf(whole),
    mondays: dictionaryOf(dictionaryOf(wholes), day),
    albums: dictionaryOf(texts),
    player: orNull(text),
    history,
    lastChangeId: whole,
  }),
  play: shape<Play>({
    deck: shape<Deck>({ list: text, hard: flag }),
    games: arrayOf(game),
    drawn: dictionaryOf(texts),
    played: wholes,
    unclaimed: arrayOf(shape<Win>({ word: text, points: whole, day })),
    daily: dictionaryOf(whole, day),
    endings: dictionaryOf(whole),
  }),
});

export const arcadeKind: DocumentKind<Arcade> = {
  schema: 1,
  parse: (data) => (isArcade(data) ? (data as Arcade) : null),
};
