import { describe, expect, test } from 'vitest';
import { createLeague } from '../../../src/core/league/league';
import { computeTable } from '../../../src/core/league/table';
import { readText } from '../../../src/formats/results/read';
import { createImportSession } from '../../../src/state/league/import/import-session';
import { createMendedSection, sectionFor, spellingsOf } from '../../../src/state/league/import/pasted';
import { openLeague } from '../../../src/state/league/open-league';
import { leagueOf, lines } from '../../core/league/build';
import { fixture } from '../../fixture';
import { figuresOf } from '../../table-row';
import { createDevice } from '../device';
import { secretaryOf } from './secretary';

async function paste({ app, own }, text, index) {
  const knownClubs = own ? spellingsOf(own.league) : [];
  const { sections } = (await readText(text, { today: '2026-10-01', knownClubs })).value;
  const mended = createMendedSection(sections[index ?? sectionFor(sections, own ? [own.league] : [])]);
  return Object.assign(createImportSession(app, mended.source, own ? { place: 'league' } : {}, 'League'), {
    mended,
  });
}

async function started(text, index) {
  const app = createDevice().openTab();
  const { key } = await (await paste({ app }, text, index)).submit();
  return { app, own: openLeague(app, key).own };
}

const withNames = (names, league) => ({ ...league, clubs: createLeague('', '', names).clubs });
const checkOf = (session) => session.review.reconciled.value.official;

describe("the federation's page", () => {
  const NAMES = ['Gd Vale', 'Cf Foz', 'Ad Monte', 'Sc Ponte'];
  const ROUNDS = [
    ['A 2-0 B', 'C 1-1 D'],
    ['A 1-0 C', 'B 3-0 D'],
    ['D 2-2 A', 'B 0-1 C'],
    ['B 1-0 A', 'D 4-0 C'],
    ['C 0-0 A', 'D 1-2 B'],
  ];
  const season = (round) =>
    withNames(
      NAMES,
      leagueOf(
        'ABCD',
        ROUNDS.slice(0, round).flatMap((all, at) => all.map((match) => `${at + 1}: ${match}`)),
      ),
    );
  const figures = (league) => lines(league).map((line) => line.toLowerCase());
  function page(round, official = season(round)) {
    const rows = computeTable(official).rows.flatMap((row) => [row.position, row.name, ...figuresOf(row)]);
    const matches = season(round)
      .matches.slice(-2)
      .flatMap(({ home, away, score }) => [
        NAMES[home],
        `${score.join(' - ')} ${round} set`,
        NAMES[away],
        'Campo Da Eira',
      ]);
    return [...'POS JGS V E D GM GS PTS'.split(' '), ...rows, ...matches].join('\n');
  }

  test('starts a league in mid-season, with tidy names and its round counted once, and carries it on', async () => {
    const secretary = await started(page(3));
    const { own } = secretary;
    expect(figures(own.league)).toEqual(figures(season(3)));
    expect(own.league.clubs.map(({ name }) => name)).toContain('GD Vale');
    expect(own.league.matches.map(({ round }) => round)).toEqual([3, 3]);
    expect((await (await paste(secretary, page(3))).submit()).change).toBe('none');

    const next = await paste(secretary, page(4));
    expect(checkOf(next).mismatches).toEqual([]);
    await next.submit();
    expect(figures(own.league)).toEqual(figures(season(4)));
  });

  test('pasted on Saturday and again on Sunday gives one round', async () => {
    const saturday = { ...season(3), matches: season(3).matches.slice(0, -1) };
    const secretary = await started(page(3, saturday).replace('0 - 1 3 set', '4 set\n15:00'));
    expect(secretary.own.league.matches).toMatchObject([
      { round: 3, score: [2, 2] },
      { round: 3, time: '15:00' },
    ]);
    for (const round of [3, 4]) {
      await (await paste(secretary, page(round))).submit();
      expect(figures(secretary.own.league)).toEqual(figures(season(round)));
    }
    expect(secretary.own.league.matches.map(({ round }) => round)).toEqual([3, 3, 4, 4]);
  });

  test.each([2, 3])(
    'of an earlier round, with the table after round %i, doubles nothing',
    async (tableRound) => {
      const secretary = await started(page(3));
      await (await paste(secretary, page(2, season(tableRound)))).submit();
      expect(figures(secretary.own.league)).toEqual(figures(season(3)));
      expect(secretary.own.league.matches).toHaveLength(4);
    },
  );

  test('after a missed week says what is missing, and takes the official figures only if asked', async () => {
    const secretary = await secretaryOf(season(2));
    const session = await paste(secretary, page(4));
    expect(checkOf(session)).toMatchObject({
      isAdopted: false,
      mismatches: Array(4).fill({ cause: 'missing-result' }),
    });
    session.adoptsOfficial.value = true;
    await session.submit();
    await (await paste(secretary, page(3))).submit();
    expect(figures(secretary.own.league)).toEqual(figures(season(4)));
    expect(secretary.own.league.matches.map(({ round }) => round).sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  });

  test('of a missed week goes in its own round', async () => {
    const secretary = await secretaryOf(season(2));
    for (const round of [4, 3, 5]) await (await paste(secretary, page(round))).submit();
    expect(secretary.own.league.matches.toSorted((a, b) => a.round - b.round)).toMatchObject(
      season(5).matches.map(({ round, score }) => ({ round, score })),
    );
  });

  test.each([
    ['with other figures', 3, 4],
    ['far ahead', 1, 5],
  ])('of another season, %s, changes nothing unless the user insists', async (_, held, round) => {
    const secretary = await secretaryOf(season(held));
    const { matches } = season(round);
    const other = matches.map((match) => (match.round < round ? { ...match, score: [5, 5] } : match));
    const session = await paste(
      secretary,
      page(round, held > 1 ? { ...season(round), matches: other } : undefined),
    );
    expect(checkOf(session).isOtherSeason).toBe(true);
    expect((await session.submit()).change).toBe('none');
    session.adoptsOfficial.value = false;
    expect((await session.submit()).change).toBe('changed');
  });

  test('joins a league that has only its fixtures', async () => {
    const empty = season(5);
    const secretary = await secretaryOf({
      ...empty,
      matches: empty.matches.map((match) => ({ ...match, status: 'scheduled', score: null })),
    });
    await (await paste(secretary, page(3))).submit();
    expect(figures(secretary.own.league)).toEqual(figures(season(3)));
  });

  test('has its série asked for until a league has its clubs, and brings a withdrawal', async () => {
    const text = fixture('pages/two-series.txt', 'utf8');
    const { sections } = (await readText(text, { today: '2026-10-01', knownClubs: [] })).value;
    expect(sectionFor(sections, [])).toBeNull();
    const { own } = await started(text, 1);
    expect(sectionFor(sections, [leagueOf('AB'), own.league])).toBe(1);
    expect(lines(own.league)[0]).toBe('CD Lagoa Seca 2 2 0 0 5-0 6');
    expect(own.league.clubs.filter(({ withdrawal }) => withdrawal)).toMatchObject([{ name: 'SC Barrosa' }]);
  });
});

describe('a message', () => {
  const NAMES = ['Juventude da Foz', 'Juventude de Poço Frio', 'GD Alcorrego', 'CD Lagoa'];
  const withFixtures = () =>
    secretaryOf(withNames(NAMES, leagueOf('ABCD', ['1: C - B', '1: A - D', '2: C - A', '2: D - B'])));
  const scores = ({ own }) =>
    own.league.matches.flatMap(({ home, away, score }) =>
      score ? `${'ABCD'[home]} ${score.join('-')} ${'ABCD'[away]}` : [],
    );
  const aliases = ({ own }) => own.league.clubs.flatMap((club) => club.aliases);

  test('has its short names and sides settled by the fixtures, and its obvious names accepted at once', async () => {
    const secretary = await withFixtures();
    const session = await paste(
      secretary,
      'Alcorrego 4-0 Juventude grande jogo\nO Lagoa ganhou 2-1 à Juventude',
    );
    expect(await session.submit()).toBeNull();
    session.naming.acceptObvious();
    await session.submit();
    expect([scores(secretary), aliases(secretary)]).toEqual([
      ['C 4-0 B', 'A 1-2 D'],
      ['Alcorrego', 'Lagoa'],
    ]);
  });

  test('without fixtures asks which club each short name is, and does not remember', async () => {
    const secretary = await secretaryOf(withNames(NAMES, leagueOf('ABCD')));
    const session = await paste(secretary, 'GD Alcorrego 4-0 Juventude\nJuventude 1-2 CD Lagoa');
    const questions = session.naming.questions.value;
    expect(questions).toMatchObject(Array(2).fill({ candidates: NAMES.slice(0, 2), suggestion: null }));
    session.naming.answers.value = new Map(
      questions.map(({ name }, at) => [name, { sameAs: NAMES[1 - at] }]),
    );
    await session.submit();
    expect([scores(secretary), aliases(secretary)]).toEqual([['C 4-0 B', 'A 1-2 D'], []]);
  });

  test('has a line mended in its round', async () => {
    const secretary = await withFixtures();
    const session = await paste(
      secretary,
      'Jornada 1\nGD Alcorrego 4-0 Juventude de Poço Frio\nganhámos 2-1',
    );
    const { results } = (
      await readText('Juventude da Foz 2-1 CD Lagoa', { today: '2026-10-01', knownClubs: [] })
    ).value;
    session.mended.mend(session.mended.skipped.value[0], results.matches);
    await session.submit();
    expect([scores(secretary), session.mended.skipped.value]).toEqual([['C 4-0 B', 'A 2-1 D'], []]);
  });

  test('has a match that was read mended, more than once, in its round and at its ground', async () => {
    const secretary = await withFixtures();
    const session = await paste(secretary, 'Jornada 2\nGD Alcorrego 4-0 Juventude da Foz @ Eira');
    const { mended } = session;
    for (const score of ['1-0', '0-4']) {
      const text = `GD Alcorrego ${score} Juventude da Foz`;
      const { results } = (await readText(text, { today: '2026-10-01', knownClubs: [] })).value;
      mended.mend(mended.matches.value[0], results.matches);
    }
    expect(mended.matches.value).toMatchObject([{ round: 2, ground: 'Eira' }]);
    await session.submit();
    expect(scores(secretary)).toEqual(['C 0-4 A']);
  });

  test("headed as the juniors' is not taken unasked", async () => {
    const league = withNames(NAMES, leagueOf('ABCD'));
    const { sections } = (
      await readText('Juniores\nGD Alcorrego 4-0 CD Lagoa', { today: '2026-10-01', knownClubs: NAMES })
    ).value;
    expect([
      sectionFor(sections, [league]),
      sectionFor(sections, [{ ...league, name: 'Juniores A' }]),
    ]).toEqual([null, 0]);
  });
});

test('a pair meets no more often than the limit', async () => {
  const app = createDevice().openTab();
  const session = await paste(
    { app },
    Array.from(
      { length: 10 },
      (_, n) => `Jornada ${n + 1}\n${n % 2 ? 'Foz' : 'Mar'} ${n}-0 ${n % 2 ? 'Mar' : 'Foz'}`,
    ).join('\n'),
  );
  const { league, list } = session.review.reconciled.value;
  expect([league.matches.length, list.refusals.map(({ reason }) => reason)]).toEqual([
    8,
    ['too-many-meetings', 'too-many-meetings'],
  ]);
});
