import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { PRESETS } from '../../../src/core/league/presets';
import { DEFAULT_RULES } from '../../../src/core/league/rules';

const NAMES = [
  'União da Várzea',
  'GD São Brás',
  '1.º de Maio',
  'Estrela 1947',
  'CF Valverde (B)',
  'SC Pinheiral',
];
const base = createLeague('', 'Campeonato Distrital', NAMES);

function match(round, home, away, status, score = null, schedule = {}) {
  return { ...UNSCHEDULED, round, home, away, status, score, ...schedule };
}

function openingRow(club, restored, won, drawn, lost, goalsFor, points) {
  return {
    club,
    restored,
    played: won + drawn + lost,
    won,
    drawn,
    lost,
    goalsFor,
    goalsAgainst: null,
    points,
  };
}

/** The league in test/fixtures/v1/log-*.txt. It uses every kind of line that a log has. */
export const smallSeason = {
  ...base,
  season: '2026/27',
  sample: true,
  clubs: base.clubs.with(5, { ...base.clubs[5], withdrawal: { matches: 'void', fromRound: 3 } }).with(4, {
    ...base.clubs[4],
    withdrawal: { matches: 'awarded', fromRound: 5 },
  }),
  rules: {
    ...DEFAULT_RULES,
    ...PRESETS.uefa,
    criteria: [
      ...PRESETS.uefa.criteria,
      'h2h-away-goals',
      'h2h-points-two-clubs',
      'goal-average',
      'wins',
      'fewest-against',
    ],
    scoring: { win: 2, draw: 1, loss: 0 },
    headToHeadFrom: 'season-end',
    legs: 3,
    forfeitGoals: 5,
  },
  matches: [
    match(3, 0, 1, 'played', [2, 1], { date: '2026-09-20' }),
    match(3, 2, 3, 'awarded', [0, 5], { date: '2026-09-20' }),
    match(4, 1, 2, 'postponed'),
    match(4, 3, 4, 'both-forfeit'),
    match(5, 2, 0, 'scheduled', null, { date: '2026-10-04', time: '15:00', ground: 'Campo da Feira' }),
    match(5, 3, 1, 'scheduled', null, { date: '2026-10-05' }),
  ],
  adjustments: [
    { club: 1, points: -3, origin: 'ruling', reason: 'Jogador mal inscrito', round: 4 },
    { club: 2, points: -1, origin: 'file', reason: '', round: 0 },
    { club: 0, points: 6, origin: 'carried', reason: '', round: 0 },
  ],
  opening: {
    round: 2,
    ranked: true,
    rows: [openingRow(1, 0, 2, 0, 0, 5, 4), openingRow(0, 1, 0, 1, 0, 1, 1)],
  },
  zones: { promoted: 1, relegated: 2 },
  ourClub: 0,
  handOrder: [3, 2],
};
