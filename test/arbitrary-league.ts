import fc from 'fast-check';
import { addDays } from '../src/core/days';
import { LIMITS } from '../src/core/league/limits';
import { clubKey } from '../src/core/league/names/club-identity';
import { pairingKey } from '../src/core/league/pairings';
import { CRITERIA, DEFAULT_RULES, HEAD_TO_HEAD_FROM } from '../src/core/league/rules';
import { FIGURES } from '../src/core/league/totals';
import { tidyName } from '../src/core/names';

const FRAGMENTS = [
  ...[
    'União',
    'da Várzea',
    'GD',
    'São Brás',
    '1.º de Maio',
    'Os 11',
    'Estrela 1947',
    'B',
    'Sub-23',
    '9 de Abril',
  ],
  ...[
    '2-1',
    '3',
    '-',
    'x',
    '15:00',
    '07/09/2026',
    '(adiado)',
    'Jornada 3',
    'Clubes:',
    'Fim do registo',
    '#2',
  ],
  ...['"', "'", ';', ',', '\\', '(', ')', '=1+1', '@', '+', '?', '<b>', '&amp;', '__proto__', '⚽', '北京'],
];

/** Text as the app keeps it (tidy, not empty), full of what could be taken for part of a format. */
const arbitraryName = fc
  .tuple(
    fc.array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...FRAGMENTS) },
        fc.string({ unit: 'grapheme', maxLength: 4 }),
      ),
      {
        minLength: 1,
        maxLength: 4,
      },
    ),
    fc.constantFrom(' ', ' ', ''),
  )
  .map(([parts, gap]) => tidyName(parts.join(gap)))
  .filter((name) => name !== '' && name.length <= LIMITS.nameLength);

const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.oneof(fc.constant(null), arbitrary);
const textOrEmpty = fc.oneof(fc.constant(''), arbitraryName);
const round = fc.oneof({ weight: 9, arbitrary: between(1, 6) }, between(1, LIMITS.rounds));
const goals = fc.oneof({ weight: 9, arbitrary: between(0, 5) }, between(0, LIMITS.goals));
const twoDigits = (max) => between(0, max).map((number) => String(number).padStart(2, '0'));

const outcome = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      status: fc.constantFrom('played', 'played', 'awarded'),
      score: fc.tuple(goals, goals),
    }),
  },
  fc.record({ status: fc.constantFrom('scheduled', 'postponed', 'both-forfeit'), score: fc.constant(null) }),
);

const schedule = fc.record({
  date: sometimes(between(0, 400).map((days) => addDays('2026-08-01', days))),
  time: sometimes(fc.tuple(twoDigits(23), twoDigits(59)).map((parts) => parts.join(':'))),
  ground: sometimes(arbitraryName),
});

const rules = fc.oneof(
  fc.constant(DEFAULT_RULES),
  fc.record({
    criteria: fc.shuffledSubarray([...CRITERIA]),
    reapplyHeadToHead: fc.boolean(),
    scoring: fc.record({ win: between(2, 4), draw: between(0, 2), loss: between(0, 1) }),
    headToHeadFrom: fc.constantFrom(...HEAD_TO_HEAD_FROM),
    legs: between(1, LIMITS.legs),
    forfeitGoals: goals,
  }),
);

function leagueOf(ids, names) {
  const club = fc.constantFrom(...ids);
  const match = fc
    .tuple(round, fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 }), outcome, schedule)
    .map(([round, [home, away], outcome, schedule]) => ({ round, home, away, ...outcome, ...schedule }));
  const withdrawal = fc
    .record(
      {
        matches: fc.constantFrom('void', 'awarded'),
        fromRound: round,
        afterRound: round,
        unlisted: fc.constant(true),
      },
      { requiredKeys: ['matches', 'fromRound'] },
    )
    .filter(({ matches, unlisted }) => matches === 'awarded' || !unlisted);
  const openingRow = fc.record({
    club,
    restored: between(0, 3),
    ...Object.fromEntries(FIGURES.map((figure) => [figure, fc.option(between(0, 120))])),
  });
  return fc.record({
    id: fc.uuid(),
    name: arbitraryName,
    season: textOrEmpty,
    sample: fc.boolean(),
    changedAt: between(0, 2_000_000_000_000),
    clubs: fc.tuple(
      ...ids.map((id, index) =>
        fc.record({
          id: fc.constant(id),
          name: fc.constant(names[index]),
          aliases: fc.array(arbitraryName, { maxLength: 2 }),
          withdrawal: fc.oneof({ weight: 5, arbitrary: fc.constant(null) }, withdrawal),
        }),
      ),
    ),
    rules,
    matches: fc.uniqueArray(match, { selector: pairingKey, maxLength: 30, size: 'max' }),
    adjustments: fc.array(
      fc.record({
        club,
        points: between(-LIMITS.points, LIMITS.points),
        origin: fc.constantFrom('ruling', 'file', 'carried'),
        reason: textOrEmpty,
        round: between(0, 6),
      }),
      { maxLength: 3 },
    ),
    opening: sometimes(
      fc.record({
        round: between(0, 6),
        ranked: fc.boolean(),
        rows: fc.uniqueArray(openingRow, { selector: (row) => row.club, maxLength: ids.length }),
      }),
    ),
    zones: fc.record(
      {
        promoted: between(0, 2),
        relegated: between(0, 2),
        promotedName: arbitraryName,
        relegatedName: arbitraryName,
      },
      { requiredKeys: ['promoted', 'relegated'] },
    ),
    ourClub: sometimes(club),
    handOrder: fc.shuffledSubarray(ids),
    settledTies: fc.array(
      fc.record({ clubs: fc.shuffledSubarray(ids, { minLength: 2 }), played: between(0, 2_000) }),
      { maxLength: 2 },
    ),
    tableSource: fc.constant(null),
  });
}

/** Leagues that pass `leagueV2` and use every feature but `tableSource`. Club ids have gaps and no order. */
export const arbitraryLeague = fc
  .uniqueArray(arbitraryName, { selector: clubKey, minLength: 2, maxLength: 8 })
  .chain((names) =>
    fc
      .uniqueArray(between(0, 40), { minLength: names.length, maxLength: names.length })
      .chain((ids) => leagueOf(ids, names)),
  )
  // fast-check makes some records without a prototype, which strict comparisons would notice.
  .map((league) => structuredClone(league));
