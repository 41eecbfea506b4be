// Ordinary weeks of a twelve-club league, with what people really paste and open, and the defaults accepted.
import { describe, expect, test } from 'vitest';
import { addRuling } from '../../../src/core/league/adjustments';
import { addClub, renameClub } from '../../../src/core/league/clubs';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { createLeague, isDecided, UNPLAYED } from '../../../src/core/league/league';
import { putMatches, removeMatches } from '../../../src/core/league/matches';
import { facing } from '../../../src/core/league/outcomes';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { reinstateClub, withdrawClub } from '../../../src/core/league/withdrawal';
import { imported, logImport, resultsImport, tableImport } from '../../core/league/build';
import { opening, secretaryOf, send } from './secretary';

const draw = (league, legs = 2) => generateFixtures(league, { legs, start: null, time: null });
const drawn = (clubs = 12, legs = 2) =>
  draw(createLeague('liga', 'Liga', [...'ABCDEFGHIJKLM'].slice(0, clubs)), legs);
const scored = (match) => ({
  ...match,
  status: 'played',
  score: [(match.home * 3 + match.round) % 4, (match.away + match.round * 2) % 3],
});
const round = (number, league = drawn()) =>
  league.matches.filter((match) => match.round === number).map(scored);
const reversed = (match) => facing(match, { home: match.away, away: match.home });
const isSame = (a, b) => a.round === b.round && a.home === b.home;

function after(last, { hasFixtures = true, league = drawn(), without } = {}) {
  const isPlayed = (match) => match.round <= last && !(without && isSame(match, without));
  return {
    ...league,
    matches: league.matches.flatMap((match) => (isPlayed(match) ? scored(match) : hasFixtures ? match : [])),
  };
}

const open = (who, source, origin = {}) => opening(who, source, { place: 'league', ...origin }).submit();
const paste = (who, matches, { heading = null, ...origin } = {}) =>
  open(
    who,
    resultsImport(asListed({ ...who.own.league, matches }).map((match) => ({ ...match, round: heading }))),
    origin,
  );
const played = (who) => who.open.table.rows.reduce((sum, row) => sum + row.played, 0) / 2;
const resultsIn = (who, number) =>
  who.own.league.matches.filter((match) => match.round === number && isDecided(match)).length;
const fromTable = (league) => secretaryOf({ ...imported(tableImport(league)).league, name: 'Liga' });
/** A league begun from a table numbers its clubs in table order. */
const pasteByName = (who, league, matches, heading = null) =>
  open(who, resultsImport(asListed({ ...league, matches }).map((match) => ({ ...match, round: heading }))));

describe.each([true, false])('with fixtures: %s', (hasFixtures) => {
  test('a return match with the first one’s score is a new result', async () => {
    const who = await secretaryOf(after(11, { hasFixtures }));
    const matches = round(12)
      .slice(0, 3)
      .map((match, index) => ({ ...match, score: round(1)[index].score.toReversed() }));
    await paste(who, matches);
    expect(resultsIn(who, 12)).toBe(3);
  });

  test('a match just played is not counted again when its clubs come reversed', async () => {
    const who = await secretaryOf(after(6, { hasFixtures }));
    const [first, ...rest] = round(6);
    await paste(who, [reversed(first), ...rest]);
    await paste(who, [reversed({ ...first, score: [5, 4] })]);
    expect(played(who)).toBe(36);
  });

  test.each([undefined, 6])(
    'a late match with the next round, pasted in round %s, blocks nothing',
    async (onScreen) => {
      const late = round(3)[1];
      const who = await secretaryOf(after(5, { hasFixtures, without: late }));
      for (const _ of ['once', 'twice']) await paste(who, [reversed(late), ...round(6)], { round: onScreen });
      expect([resultsIn(who, 3), resultsIn(who, 6), played(who)]).toEqual([6, 6, 36]);
    },
  );

  test('the next table is taken after a reinstatement', async () => {
    const who = await secretaryOf(after(5, { hasFixtures }));
    await who.own.attempt((league) => withdrawClub(league, 3, { matches: 'awarded', fromRound: 6 }));
    await who.own.change((league) => reinstateClub(league, 3));
    await open(who, tableImport(after(6)));
    expect(played(who)).toBe(36);
  });
});

test.each([1, 2])('a result that names the winner first stays in its round, with %i legs', async (legs) => {
  const who = await secretaryOf(after(5, { league: drawn(12, legs) }));
  const [first, ...rest] = round(6);
  await paste(who, [reversed(first), ...rest]);
  expect([resultsIn(who, 6), who.own.league.rules.legs]).toEqual([6, legs]);
});

test('a return match does not fill its postponed first leg', async () => {
  const league = after(13, { hasFixtures: false });
  const who = await secretaryOf(putMatches(league, [{ ...round(3)[0], ...UNPLAYED, status: 'postponed' }]));
  await paste(who, round(14).slice(0, 4));
  expect(resultsIn(who, 3)).toBe(5);
});

test('two clubs that play each other on successive days of a season have two matches', () => {
  const { matches, ...league } = after(22);
  const list = asListed({ ...league, matches: matches.toSpliced(1, 0, ...matches.splice(66, 1)) });
  expect(
    imported(resultsImport(list.map((match) => ({ ...match, round: null })))).league.matches,
  ).toHaveLength(132);
});

test('the message of a round that a table has just brought is not added to it', async () => {
  const who = await fromTable(after(9));
  await open(who, tableImport(after(10)));
  await pasteByName(who, drawn(), round(10));
  expect(played(who)).toBe(60);
  await pasteByName(who, drawn(), round(11));
  expect(played(who)).toBe(66);
});

test('nor is a late match that a table has counted', async () => {
  const late = round(3)[0];
  const who = await secretaryOf(after(5, { without: late }));
  await open(who, tableImport(after(6)));
  await paste(who, [late]);
  expect(played(who)).toBe(36);
});

test('a game in hand in an odd league begun from a table blocks nothing', async () => {
  const league = drawn(13);
  const late = round(3, league)[1];
  const who = await fromTable(after(9, { league, without: late }));
  await pasteByName(who, league, [late]);
  await pasteByName(who, league, round(10, league), 10);
  expect(played(who)).toBe(60);
});

test('a round that was typed in the wrong place and removed can be pasted in the right one', async () => {
  const who = await secretaryOf(after(5, { hasFixtures: false }));
  const misplaced = round(6).map((match) => ({ ...match, round: 7 }));
  await who.own.change((league) => putMatches(league, misplaced));
  await who.own.change((league) => removeMatches(league, misplaced));
  await paste(who, round(6), { heading: 6 });
  expect(played(who)).toBe(36);
});

test('the next table is taken after a withdrawal that voids matches', async () => {
  const voiding = (league) => withdrawClub(league, 3, { matches: 'void', fromRound: 1 }).value;
  const who = await secretaryOf(after(11));
  await who.own.change(voiding);
  await open(who, tableImport(voiding(after(12))));
  expect(played(who)).toBe(60);
});

test.each([
  ['list', (league) => resultsImport(asListed(league))],
  ['log', (league) => logImport(addRuling(league, 0, -3, ''))],
])('last season’s %s does not fill this season', async (_, sourceOf) => {
  const who = await secretaryOf(after(5));
  const { matches, ...league } = after(22);
  await open(
    who,
    sourceOf({ ...league, matches: matches.map((match) => ({ ...match, score: [match.score[0] + 1, 0] })) }),
  );
  expect([played(who), who.own.league.adjustments]).toEqual([30, []]);
});

test('a file with no stamps that lacks a round does not bring its rulings', async () => {
  const who = await secretaryOf(after(6));
  await open(who, { kind: 'league-file', league: addRuling(after(5), 0, -3, '') });
  expect(who.own.league.adjustments).toEqual([]);
});

test('nor does an old log bring back a ruling that was undone, or the settings of a league kept by tables', async () => {
  const who = await fromTable(after(9));
  await who.own.change((league) => addRuling(league, 0, -3, ''));
  const old = logImport(who.own.league);
  await who.own.undo();
  await who.own.change((league) => ({ ...league, name: 'Distrital' }));
  await open(who, old);
  expect(who.own.league).toMatchObject({ name: 'Distrital', adjustments: [] });
});

test.each([
  ['theirs', 132, 6],
  ['mine', 156, 0],
])('a new draw against a round entered leaves one whole calendar: %s', async (answer, matches, results) => {
  const one = await secretaryOf(drawn());
  const other = await secretaryOf(one.own.league);
  await other.own.change((league) => putMatches(league, round(1)));
  await one.own.change((league) => draw(addClub(league, 'Nova')));
  await send(other, one, 'file', answer);
  await send(one, other);
  expect([one, other].map((who) => [who.own.league.matches.length, played(who)])).toEqual(
    Array(2).fill([matches, results]),
  );
});

test('two clubs cannot get one name unasked', async () => {
  const one = await secretaryOf(after(5));
  const other = await secretaryOf(one.own.league);
  await one.own.change((league) => renameClub(league, 0, 'União'));
  await other.own.change((league) => renameClub(league, 1, 'União'));
  expect((await send(other, one, 'file', 'theirs')).conflicts).toBe(1);
  expect(one.own.league.clubs.slice(0, 2).map(({ name }) => name)).toEqual(['A', 'União']);
});
