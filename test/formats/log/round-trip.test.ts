import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf, recordSave } from '../../../src/core/league/history/history';
import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { leagueV2 } from '../../../src/formats/league/v2';
import { writeLog } from '../../../src/formats/log/write';
import { readText } from '../../../src/formats/results/read';
import { parseOrNull } from '../../../src/formats/schema';
import { arbitraryLeague } from '../../arbitrary-league';
import { smallSeason } from './small-season';

const context = { today: '2026-10-01', knownClubs: [] };
const language = fc.constantFrom('pt-PT', 'pt-BR', 'en');

/** The league as a log keeps it: clubs numbered in order, matches by round, and no spellings. */
function asLogged(league) {
  const id = (club) => league.clubs.findIndex((other) => other.id === club);
  const withClub = (item) => ({ ...item, club: id(item.club) });
  return {
    ...league,
    history: expect.objectContaining({ seen: historyOf(league).seen }),
    clubs: league.clubs.map((club) => ({ ...club, id: id(club.id), aliases: [] })),
    matches: league.matches
      .map((match) => ({ ...match, home: id(match.home), away: id(match.away) }))
      .sort((a, b) => a.round - b.round),
    adjustments: league.adjustments.map(withClub),
    opening: league.opening && { ...league.opening, rows: league.opening.rows.map(withClub) },
    ourClub: league.ourClub === null ? null : id(league.ourClub),
    handOrder: league.handOrder.map(id),
    settledTies: league.settledTies?.map((tie) => ({ ...tie, clubs: tie.clubs.map(id) })),
  };
}

async function expectRoundTrip(league, language) {
  expect(parseOrNull(leagueV2, league)).not.toBeNull();
  expect(await readText(writeLog(league, language), context)).toEqual({
    ok: true,
    value: { kind: 'log', league: asLogged(league), skipped: [], notes: [] },
  });
}

test('any league comes back from its log, in any language', async () => {
  await fc.assert(fc.asyncProperty(arbitraryLeague, language, expectRoundTrip), { numRuns: 300 });
});

test('a log keeps its stamps however it is saved, and only its id once a result is edited', async () => {
  const league = recordSave(smallSeason, { ...smallSeason, id: 'ours', name: 'Outra' }, 'device');
  const log = writeLog(league, 'pt-PT');
  const opened = async (text) => (await readText(text, context)).value.league;
  expect((await opened(log.replaceAll('\n', ' \r\n').normalize('NFD'))).history).toEqual(league.history);
  const { id, history } = await opened(log.replace('2-1', '2-2'));
  expect([id, history]).toEqual(['ours', undefined]);
});

test('so do texts that the app would have tidied: empty, repeated, or with controls and odd spaces', async () => {
  const unit = fc.constantFrom(...'a1 -"\\\n\r\t\0\u00a0\u2028\u0301\ufeff\u0085\ud800');
  const text = fc.string({ unit, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 6, maxLength: 6 }), language, (texts, language) => {
      const [name, season, ground, reason, ...clubs] = texts;
      const league = {
        ...createLeague('', name, [...clubs, clubs[0]]),
        season,
        matches: [{ ...UNSCHEDULED, round: 1, home: 2, away: 1, status: 'played', score: [1, 0], ground }],
        adjustments: [{ club: 0, points: -1, origin: 'ruling', reason, round: 0 }],
      };
      return expectRoundTrip(league, language);
    }),
    { numRuns: 300 },
  );
});

test('a log edited by hand keeps its named zones, its settled ties and its rules', async () => {
  const settings = {
    zones: { promoted: 1, relegated: 0, promotedName: 'Apuramento de campeão' },
    settledTies: [{ clubs: [1, 0], played: 4 }],
    rules: { ...smallSeason.rules, criteria: ['fewest-played'], headToHeadFrom: 'goals-after-all-legs' },
  };
  const log = writeLog({ ...smallSeason, ...settings }, 'pt-PT');
  expect(log).toContain('Nome dos primeiros lugares: Apuramento de campeão');
  const { league } = (await readText(log.replace('2-1', '2-2'), context)).value;
  expect([league, league.history]).toMatchObject([settings, undefined]);
});
