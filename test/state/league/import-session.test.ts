import { describe, expect, test } from 'vitest';
import { addRuling, removeAdjustment } from '../../../src/core/league/adjustments';
import { addClub, removeClub, renameClub } from '../../../src/core/league/clubs';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { applyEdit } from '../../../src/core/league/history/apply-changes';
import { isDecided } from '../../../src/core/league/league';
import { putMatches, removeMatches } from '../../../src/core/league/matches';
import { ageOf } from '../../../src/core/league/reconcile/age';
import { reinstateClub, withdrawClub } from '../../../src/core/league/withdrawal';
import { leaguesOf } from '../../../src/state/league/leagues';
import { openLeague } from '../../../src/state/league/open-league';
import { leagueOf, lines, listed, logImport, resultsImport, tableImport } from '../../core/league/build';
import { createDevice } from '../device';
import { opening, SENT_AS, secretaryOf, send } from './secretary';

const pasting = (who, ...texts) => opening(who, resultsImport(listed(...texts)));
const verdicts = (session) => session.review.reconciled.value.differences.map(({ verdict }) => verdict);
const enter = ({ own }, ...texts) =>
  own.change((league) => putMatches(league, leagueOf('ABCDEF', texts).matches));
const rule = ({ own }, points) => own.change((league) => addRuling(league, 0, points, `${points}`));
const lift = ({ own }) => own.change((league) => removeAdjustment(league, league.adjustments[0]));
const rulings = ({ own }) => own.league.adjustments.map(({ points }) => points);
const ROUND_1 = ['1: A 2-0 B', '1: C 1-1 D'];
const ROUND_2 = ['2: A 1-0 C', '2: B 3-0 D'];

/** Two secretaries who hold the same league, one of them with a clock that is years ahead. */
async function twoSecretaries(league = leagueOf('ABCD', ROUND_1)) {
  const ahead = Object.assign(createDevice(), { time: new Date(2090, 0, 1) });
  const a = await secretaryOf(league, ahead);
  return [a, await secretaryOf(a.own.league)];
}

describe.each(['file', 'link', 'log'])('between devices, by %s', (way) => {
  test('a deduction on one and a round on the other both stay', async () => {
    const [a, b] = await twoSecretaries();
    await rule(a, -3);
    await enter(b, ...ROUND_2);
    expect(ageOf(a.own.league, b.own.league).age).toBe('differs');
    await send(b, a, way);
    await send(a, b, way);
    expect([lines(a.own.league), rulings(b)]).toEqual([lines(b.own.league), [-3]]);
    expect(lines(a.own.league)).toContain('A 2 2 0 0 3-0 3');
  });

  test('a deduction that is changed or cancelled on appeal goes', async () => {
    const [a, b] = await twoSecretaries();
    await rule(a, -3);
    await send(a, b, way);
    await lift(a);
    await rule(a, -1);
    await send(a, b, way);
    expect(rulings(b)).toEqual([-1]);
    await lift(a);
    await send(a, b, way);
    expect(rulings(b)).toEqual([]);
  });

  test('a conflict stops the import until it is answered, and is asked once', async () => {
    const [a, b] = await twoSecretaries();
    await enter(a, '1: A 2-1 B');
    await enter(b, '1: A 2-2 B');
    expect(await send(b, a, way)).toEqual({ conflicts: 1, imported: null });
    await send(b, a, way, 'mine');
    expect((await send(a, b, way)).conflicts).toBe(0);
    expect(b.own.league.matches[0].score).toEqual([2, 1]);
  });

  test('a club or pairing that both add is one, and clubs with the same number are not', async () => {
    const [a, b] = await twoSecretaries();
    await a.own.change((league) => ['E', 'F'].reduce(addClub, league));
    await b.own.change((league) => ['G', 'E'].reduce(addClub, league));
    await a.own.change((league) => renameClub(league, 4, 'Estrela'));
    for (const who of [a, b]) await enter(who, ROUND_2[0]);
    await send(b, a, way);
    expect([a.own.league.clubs.map(({ name }) => name).join(), a.own.league.matches.length]).toEqual([
      'A,B,C,D,Estrela,F,G',
      3,
    ]);
  });
});

test('two rulings on one club can both be kept', async () => {
  const [a, b] = await twoSecretaries();
  await rule(a, -3);
  await rule(b, -1);
  await send(b, a, 'file', 'both');
  expect(rulings(a)).toEqual([-3, -1]);
});

test.each([
  ['the same match in another round', (b) => enter(b, '3: A 1-0 C')],
  ['a club with another opponent in the round', (b) => enter(b, '2: A 1-0 D')],
  ['the removal of a club that has just played', ({ own }) => own.change((league) => removeClub(league, 2))],
])('%s is a conflict', async (_, edit) => {
  const [a, b] = await twoSecretaries();
  await enter(a, '2: A 1-0 C');
  await edit(b);
  expect([(await send(b, a)).conflicts, (await send(a, b)).conflicts]).toEqual([1, 1]);
});

test('what is left unticked, or undone, is offered again and deletes nothing on the other device', async () => {
  const [a, b] = await twoSecretaries();
  await enter(b, ...ROUND_2);
  const session = opening(a, await SENT_AS.file(b.own.league));
  session.review.choose(session.review.reconciled.value.differences.slice(0, 1), 'mine');
  await session.submit();
  await send(a, b);
  expect([a, b].map(({ own }) => own.league.matches.length)).toEqual([3, 4]);
  await send(b, a);
  await a.own.undo();
  await send(a, b);
  await send(b, a);
  expect([a, b].map(({ own }) => own.league.matches.length)).toEqual([4, 4]);
});

test('two tabs that each save a form keep each other’s fields', async () => {
  const { own, device, key } = await secretaryOf(leagueOf('AB'));
  const tab = device.openTab();
  await leaguesOf(tab).loaded;
  const opened = own.league;
  const saving = (rules) => (stored) =>
    applyEdit(stored, opened, { ...opened, rules: { ...opened.rules, ...rules } });
  await own.change(saving({ scoring: { win: 2, draw: 1, loss: 0 } }));
  await openLeague(tab, key).own.change(saving({ forfeitGoals: 5 }));
  expect(openLeague(tab, key).league.rules).toMatchObject({ scoring: { win: 2 }, forfeitGoals: 5 });
});

test('moving phone with table and log leaves it the same league', async () => {
  const [a] = await twoSecretaries();
  await enter(a, ...ROUND_2);
  await rule(a, -3);
  const app = createDevice().openTab();
  const { key } = await opening({ app }, await SENT_AS.table(a.own.league)).submit();
  const moved = { app, own: openLeague(app, key).own };
  expect((await send(a, moved, 'log')).imported).toEqual({ key, change: 'changed' });
  expect([moved.own.league.id, ageOf(a.own.league, moved.own.league).age]).toEqual([a.own.league.id, 'same']);
});

describe.each(Object.keys(SENT_AS))('one’s own older %s', (way) => {
  const voiding = (league) => withdrawClub(league, 3, { matches: 'void', fromRound: 1 }).value;
  const awarding = (league) => withdrawClub(league, 3, { matches: 'awarded', fromRound: 1 }).value;
  const same = (league) => league;
  test.each([
    ['a correction', same, (league) => putMatches(league, leagueOf('ABCD', ['1: A 2-1 B']).matches)],
    ['a removed result', same, (league) => removeMatches(league, league.matches.slice(3, 4))],
    [
      'a lifted deduction',
      (league) => addRuling(league, 0, -3, ''),
      (league) => ({ ...league, adjustments: [] }),
    ],
    ['a withdrawal', same, voiding],
    ['a reinstatement', awarding, (league) => reinstateClub(league, 3)],
  ])('does not undo %s', async (_, before, after) => {
    const who = await secretaryOf(leagueOf('ABCD', [...ROUND_1, ...ROUND_2, '3: D - A', '3: B - C']));
    await who.own.change(before);
    const old = await SENT_AS[way](who.own.league);
    await who.own.change(after);
    const { league } = who.own;
    expect(await opening(who, old).submit()).toEqual({ key: who.key, change: 'none' });
    expect(lines(who.own.league)).toEqual(lines(league));
  });
});

test('an older value says that it was corrected, and comes back only if ticked', async () => {
  const who = await secretaryOf(leagueOf('ABCD', ROUND_1));
  const old = logImport(who.own.league);
  await enter(who, '1: A 2-1 B');
  const session = opening(who, old);
  expect(verdicts(session)).toEqual(['undoes']);
  session.review.choose(session.review.reconciled.value.differences, 'theirs');
  await session.submit();
  expect(who.own.league.matches[0].score).toEqual([2, 0]);
});

describe('a table that is ahead', () => {
  const drawn = generateFixtures(leagueOf('ABCDEFGH'), { legs: 2, start: null, time: null });
  const after = (last) => ({
    ...drawn,
    matches: drawn.matches.map((match) =>
      match.round <= last ? { ...match, status: 'played', score: [match.round % 3, 1] } : match,
    ),
  });
  const cut = (source) => ({
    ...source,
    table: { ...source.table, records: source.table.records.slice(0, 6) },
  });
  test.each([
    ['by a round is taken', tableImport(after(7)), null, 7],
    ['by half a season is not', tableImport(after(14)), 'far-ahead', 6],
    ['and cut short is not', cut(tableImport(after(7))), 'clubs-missing', 6],
  ])('%s', async (_, source, doubt, played) => {
    const who = await secretaryOf(after(6));
    const session = opening(who, source);
    expect(session.review.reconciled.value.table.doubt).toBe(doubt);
    await session.submit();
    expect(new Set(who.open.table.rows.map((row) => row.played))).toEqual(new Set([played]));
  });
});

test.each([1, 2])(
  'a result taken out of the opening totals goes back when removed, with %i listed',
  async (count) => {
    const app = createDevice().openTab();
    const { key } = await opening({ app }, tableImport(leagueOf('ABCD', ROUND_1))).submit();
    const { own } = openLeague(app, key);
    const before = lines(own.league);
    await pasting({ app }, ...ROUND_1.slice(0, count)).submit();
    await own.change((league) => removeMatches(league, league.matches.filter(isDecided).slice(0, 1)));
    expect([lines(own.league), own.league.matches.length]).toEqual([before, count - 1]);
  },
);

test('results go to the league that has their clubs, once', async () => {
  const who = await secretaryOf(leagueOf('ABCD'));
  expect(await pasting(who, 'A 2-1 B').submit()).toEqual({ key: who.key, change: 'changed' });
  expect(await pasting(who, 'A 2-1 B').submit()).toEqual({ key: who.key, change: 'none' });
  expect(lines(who.own.league)[0]).toBe('A 1 1 0 0 2-1 3');
});

test.each([
  ['league', 'Foz 1-0 Ponte', true],
  ['new', 'A 1-0 B', false],
])('results pasted in a %s go there', async (place, text, isHeld) => {
  const who = await secretaryOf(leagueOf('ABCD'));
  expect(opening(who, resultsImport(listed(text)), { place }).target.value?.key).toBe(
    isHeld ? who.key : undefined,
  );
});

test('another age group’s file, with the same clubs, is another league', async () => {
  const who = await secretaryOf(leagueOf('ABCD', [...ROUND_1, ...ROUND_2]));
  const youth = leagueOf('ABCD', ['1: A 0-7 B', '1: C 9-1 D', '2: A 4-4 C'], { id: 'youth' });
  expect((await opening(who, await SENT_AS.file(youth)).submit()).change).toBe('added');
});

test('nothing is imported until an unknown club is explained', async () => {
  const who = await secretaryOf(leagueOf('ABCD'));
  const session = pasting(who, 'A 2-1 B', 'C 0-0 Novo');
  expect(await session.submit()).toBeNull();
  session.naming.answers.value = new Map([['Novo', { sameAs: 'D' }]]);
  await session.submit();
  expect([who.own.league.matches.length, who.own.league.clubs[3].aliases]).toEqual([2, ['Novo']]);
});
