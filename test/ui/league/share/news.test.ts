import { beforeAll, describe, expect, test } from 'vitest';
import { bracketOf, clubOn, tiesOf } from '../../../../src/core/league/cup/bracket';
import { drawCup, drawRest } from '../../../../src/core/league/cup/draw';
import { enterOutcome } from '../../../../src/core/league/cup/entry';
import { matchOfLeg } from '../../../../src/core/league/cup/fixtures';
import { createLeague } from '../../../../src/core/league/league';
import { standingsOf } from '../../../../src/core/league/summary';
import { showLanguage } from '../../../../src/i18n/catalogue';
import { bracketDrawing } from '../../../../src/ui/league/share/news/bracket-news';
import { newsOf } from '../../../../src/ui/league/share/news/match-news';
import { teamOf } from '../../../../src/ui/league/share/news/read-team';
import { agendaNews, weekendNews } from '../../../../src/ui/league/share/news/weekend-news';
import { leagueOf } from '../../../core/league/build';

const ASSOCIATION = { name: 'ACR Vale Sereno', colour: '#ffd400', crest: 'data:image/png;base64,' };
const SUNDAYS = ['2026-12-06', '2026-12-13', '2026-12-20'];

/** A is our club, and the rounds are on three Sundays. */
function season(lines, changes = {}) {
  const league = leagueOf('ABCD', lines, { name: 'Seniores', ourClub: 0, ...changes });
  const matches = league.matches.map((match) => ({
    ...match,
    date: SUNDAYS[match.round - 1],
    time: '15:00',
  }));
  return { ...league, matches };
}

const told = (league, club = league.ourClub) =>
  teamOf({ league, association: ASSOCIATION, ...standingsOf(league) }, club, SUNDAYS[1]);
const first = async (...given) => newsOf(await told(...given))[0];
const TWO_ROUNDS = ['1: B 1-0 A', '1: C 0-0 D', '2: A 3-1 C', '2: D 0-1 B', '3: D - A', '3: B - C'];

beforeAll(() => showLanguage('pt-PT'));

test('a win is told with the place, the movement and the next match', async () => {
  const { caption, title, owner, card } = await first(season(TWO_ROUNDS));
  expect(caption).toBe(`*Vitória!*
Seniores · Jornada 2
A 3–1 C
2.º lugar (subiu 2), 3 pontos
A seguir: domingo, 20 de dezembro, 15:00 · Fora, com D`);
  expect([title, card.middle, ...card.tiles.map(({ value }) => value)]).toEqual([
    'Vitória!',
    '3–1',
    '2.º',
    '3',
    '2',
  ]);
  expect(owner).toMatchObject({
    name: ASSOCIATION.name,
    badge: { colour: '#ffd400', crest: ASSOCIATION.crest },
  });
});

test.each([
  ['while another club can reach us', 2, {}, 'Vitória!'],
  ['in the round that decides it', 4, {}, 'Campeões!'],
  ['in the round after that', 5, {}, 'Vitória!'],
  ['at the end', 6, {}, 'Campeões!'],
  [
    'at the end of a first phase',
    6,
    { zones: { promoted: 2, relegated: 0, promotedName: 'Fase final' } },
    'Vitória!',
  ],
  ['for the others', 6, { ourClub: 1 }, 'Empate'],
])('a league title is told or not %s', async (_, rounds, changes, title) => {
  const pairs = ['AB', 'CD', 'AC', 'BD', 'AD', 'BC', 'BA', 'DC', 'CA', 'DB', 'DA', 'CB'];
  const lines = pairs.map(([home, away], at) => {
    const round = Math.floor(at / 2) + 1;
    const score = round > rounds ? '-' : `${Number(home === 'A')}-${Number(away === 'A')}`;
    return `${round}: ${home} ${score} ${away}`;
  });
  expect((await first(leagueOf('ABCD', lines, { ourClub: 0, ...changes }))).title).toBe(title);
});

test('a picture that leaves out a bye calls the match after it the next', async () => {
  const { card } = await first(season(['1: A 1-0 B', '2: B - C', '3: D - A']));
  expect(card.strip.heading).toBe('A seguir: domingo, 20 de dezembro, 15:00');
});

test.each([
  ['A 0-2 B', 'Resultado final', '*Derrota*', ''],
  ['A 1-1 B', 'Empate', '*Empate*', ''],
  ['A 3-0! B', 'Resultado final', '*Vitória na secretaria*', 'Resultado na secretaria'],
])('%s is headed %s', async (match, ...expected) => {
  const { title, caption, card } = await first(season([`1: ${match}`, '1: C 0-0 D']));
  expect([title, caption.split('\n')[0], card.remark]).toEqual(expected);
});

test.each([
  ['our result', TWO_ROUNDS, {}, 'Resultado'],
  ['the table when our match was postponed', ['1: B 1-0 A', '2: A adiado C', '2: D 0-1 B'], {}, 'Tabela'],
  ['the table when we had a bye', ['1: B 1-0 A', '2: D 0-1 B'], {}, 'Tabela'],
  ['the table when no club is ours', TWO_ROUNDS, { ourClub: null }, 'Tabela'],
  ['our first match before the season', ['2: A - B', '2: C - D'], {}, 'Próximo jogo'],
  ['the table of a league with no match', [], {}, 'Tabela'],
])('one tap sends %s', async (_, lines, changes, label) => {
  expect((await first(season(lines, changes))).label).toBe(label);
});

test("another club's picture has neither the association's name nor its crest", async () => {
  expect((await first(season(TWO_ROUNDS), 1)).owner).toMatchObject({ name: 'B', badge: { crest: null } });
});

test('the sample says so on every picture', async () => {
  for (const { subtitle, caption } of newsOf(await told(season(TWO_ROUNDS, { sample: true }))))
    expect([subtitle, caption]).toEqual(Array(2).fill(expect.stringContaining('Exemplo')));
});

test.each([undefined, true])('scorers are named only if they are public: %s', async (publishesScorers) => {
  const league = season(TWO_ROUNDS, { publishesScorers });
  league.matches[2].scorers = [{ club: 0, name: 'Rui', goals: 2 }];
  const team = await told(league);
  const all = JSON.stringify([newsOf(team), weekendNews([team]), team.message(null), team.tables()]);
  expect(all.includes('Rui')).toBe(publishesScorers === true);
});

test("the weekend has each team's own week, and no older result", async () => {
  const teams = await Promise.all(
    [
      season(TWO_ROUNDS),
      season(['1: A 5-0 B', '2: C 0-0 D'], { name: 'Sub-19' }),
      season(['2: A adiado B', '2: C 0-0 D'], { name: 'Sub-15' }),
      leagueOf('ABCD', ['1: B 12-10 A'], { name: 'Sub-13', ourClub: 0, changedAt: Date.parse(SUNDAYS[1]) }),
      leagueOf('ABCD', ['1: B 1-0 A'], { name: 'Sub-11', ourClub: 0, changedAt: Date.parse(SUNDAYS[0]) }),
    ].map((league) => told(league)),
  );
  expect(weekendNews(teams).caption).toBe(`*ACR Vale Sereno · Fim de semana*
13 de dezembro
*Seniores:* A 3–1 C · 2.º lugar
*Sub-19:* Não jogou
*Sub-15:* A – B · Adiado
*Sub-13:* B 12–10 A · 4.º lugar
*Sub-11:* Sem resultado`);
  expect(
    agendaNews(teams.toReversed())
      .rows.map(({ label }) => label)
      .slice(0, 2),
  ).toEqual(['Seniores', 'Sub-15']);
});

describe('a cup', () => {
  const drawn = (clubs, rules = {}, groups = null) => {
    const names = Array.from({ length: clubs }, (_, index) => `C${index + 1}`);
    const plan = { order: 'listed', groups, isDrawnAfresh: false };
    const league = drawCup({ ...createLeague('cup', 'Taça', names), ourClub: 0 }, plan, () => 0);
    return { ...league, cup: { ...league.cup, ...rules } };
  };
  /** Enters each outcome in the first leg that is waiting for one. */
  const played = (league, ...outcomes) =>
    outcomes.reduce((soFar, outcome) => {
      const legs = tiesOf(bracketOf(soFar)).flatMap((tie) => tie.legs);
      const leg = legs.find(({ match, home }) => !match?.score && clubOn(home) !== null);
      return enterOutcome(soFar, matchOfLeg(leg), { status: 'played', ...outcome });
    }, league);
  const ON_PENALTIES = { score: [2, 2], extraTime: true, penalties: [4, 3] };

  test('tells the stage and the shoot-out, and never a round number', async () => {
    const team = await told(played(drawn(4), ON_PENALTIES, { score: [0, 1], extraTime: true }));
    expect(newsOf(team)[0].caption).toBe(`*Vitória!*
Taça · Meias-finais
C1 2–2 C2 (4–3 g.p.)
Está na final
A seguir: final · Em casa, com C4`);
    expect(team.message(null)).toBe(
      '*Taça*\n\n*Meias-finais*\nC1 2–2 C2 (4–3 g.p.)\nC3 0–1 C4 (a.p.)\n\n*A seguir: Final*\nC1 – C4',
    );
    expect(JSON.stringify([newsOf(team), team.tables()])).not.toMatch(/ornada|Classificação/);
  });

  test('a second leg gives the aggregate from its own home side', async () => {
    const { card } = await first(
      played(drawn(4, { twoLegs: { 0: true } }), { score: [3, 0] }, { score: [1, 0] }),
    );
    expect([card.middle, card.remark]).toEqual(['1–0', '1–3 no total']);
  });

  test('the final makes champions', async () => {
    const league = played(drawn(4), ON_PENALTIES, { score: [0, 1] }, { score: [1, 0] });
    expect((await first(league)).title).toBe('Campeões!');
    expect(bracketDrawing(await told(league), bracketOf(league)).champion.name).toBe('C1');
  });

  test('a large bracket is drawn from the current stage on', async () => {
    const names = async (league) =>
      bracketDrawing(await told(league), bracketOf(league)).stages.map(({ name }) => name);
    expect([await names(drawn(64)), (await names(drawn(33)))[0]]).toEqual([[], '16 avos de final']);
    expect(await names(drawn(16))).toEqual(['Oitavos de final', 'Quartos de final', 'Meias-finais']);
    expect((await names(played(drawn(16), ...Array(8).fill({ score: [1, 0] })))).at(-1)).toBe('Final');
  });

  test('a stage too large for a bracket is listed with our tie first, and one not drawn says so', async () => {
    const afresh = { ...drawn(60), cup: { draw: {} }, ourClub: 59 };
    const rowsOf = async (league) => (await told(league)).overviews()[0].rows;
    expect(await rowsOf(afresh)).toMatchObject([{ sides: null }]);
    const rows = await rowsOf(drawRest(afresh, 0, () => 0));
    expect([rows.length, rows[0].sides[1].name]).toEqual([30, 'C60']);
  });

  test('its groups come before the bracket until they are over', async () => {
    const team = await told(drawn(8, {}, { count: 2, topOfEach: 2, bestThirds: 0, legs: 1 }));
    expect(team.overviews().map(({ label }) => label)).toEqual(['Grupos', 'Quadro']);
    expect(team.tables().at(-1).rows[0].cells).toEqual([
      'Meias-finais',
      '1.º do grupo A',
      '',
      '2.º do grupo B',
    ]);
  });
});
