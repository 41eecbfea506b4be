// One line with no round, from two clubs that have a match left from round 2 and meet again in round 9.
import { describe, expect, test } from 'vitest';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { clubNames, createLeague, isDecided, pairKey } from '../../../src/core/league/league';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { imported, listed, resultsImport, tableImport } from '../../core/league/build';
import { opening, secretaryOf } from './secretary';

const draw = (legs) =>
  generateFixtures(createLeague('liga', 'Liga', [...'ABCDEFGH']), {
    legs,
    start: null,
    time: null,
  });
const drawn = draw(2);
const late = drawn.matches.find(({ round }) => round === 2);
const [host, guest] = [late.home, late.away].map(clubNames(drawn));
const [AS_DRAWN, SWAPPED] = [`${host} 5-4 ${guest}`, `${guest} 4-5 ${host}`];

function after(last, { hasFixtures = true, isMarked = true } = {}) {
  const matches = drawn.matches.flatMap((match) => {
    if (match === late && isMarked) return { ...match, status: 'postponed' };
    if (match !== late && match.round <= last) return { ...match, status: 'played', score: [1, 0] };
    return hasFixtures ? match : [];
  });
  return { ...drawn, matches };
}

const preview = (who, line, { round, date = null } = {}) =>
  opening(who, resultsImport(listed(line).map((match) => ({ ...match, date }))), { place: 'league', round });
const verdicts = ({ review }) => review.reconciled.value.differences.map(({ verdict }) => verdict);
const roundsWithIt = (who) =>
  who.own.league.matches
    .filter((match) => isDecided(match) && match.score.includes(5))
    .map(({ round }) => round);

describe.each([
  { hasFixtures: true, isMarked: true },
  { hasFixtures: true, isMarked: false },
  { hasFixtures: false, isMarked: true },
  { hasFixtures: false, isMarked: false },
])('%o', (kept) => {
  describe.each([AS_DRAWN, SWAPPED])('%s', (line) => {
    test('is the late match while no other meeting is near', async () => {
      const who = await secretaryOf(after(4, kept));
      for (const _ of ['once', 'twice']) await preview(who, line).submit();
      expect(roundsWithIt(who)).toEqual([2]);
    });

    test.each([4, 8])('pasted in its own round after round %i, goes there once', async (last) => {
      const who = await secretaryOf(after(last, kept));
      for (const _ of ['once', 'twice']) await preview(who, line, { round: 2 }).submit();
      expect(roundsWithIt(who)).toEqual([2]);
    });

    test.each([9, 10])(
      'pasted in its own round after round %i, leaves the return match alone',
      async (last) => {
        const who = await secretaryOf(after(last, kept));
        const session = preview(who, line, { round: 2 });
        // With no match to turn it by, it would be their second at one ground.
        const isSecond = line === SWAPPED && !kept.hasFixtures && !kept.isMarked;
        expect(verdicts(session)).toEqual([isSecond ? 'repeats' : 'take']);
        session.review.choose(session.review.reconciled.value.differences, 'theirs');
        await session.submit();
        expect(roundsWithIt(who)).toEqual([2]);
      },
    );

    test.each([8, 9])('could be either meeting after round %i, so it changes nothing', async (last) => {
      const who = await secretaryOf(after(last, kept));
      const session = preview(who, line, { date: '2026-12-12' });
      const { inferredFrom, guesses } = session.review.reconciled.value.list;
      expect(new Set([inferredFrom, ...guesses.values()])).toEqual(new Set([2, 9]));
      expect((await session.submit()).change).toBe('none');
    });

    test.each([2, 9])('goes to round %i when that is chosen in the preview', async (round) => {
      const who = await secretaryOf(after(8, kept));
      const session = preview(who, line);
      session.firstRound.value = round;
      expect(session.review.reconciled.value.list.inferredFrom).toBe(round);
      await session.submit();
      expect(roundsWithIt(who)).toEqual([round]);
      await preview(who, line).submit();
      expect(roundsWithIt(who)).toEqual([round]);
    });
  });
});

test.each([
  [AS_DRAWN, 2],
  [SWAPPED, 9],
])('%s is offered for the meeting with its home club, in round %i', async (line, round) => {
  const who = await secretaryOf(after(8));
  const session = preview(who, line);
  expect(verdicts(session)).toEqual(['guessed']);
  session.review.choose(session.review.reconciled.value.differences, 'theirs');
  await session.submit();
  expect(roundsWithIt(who)).toEqual([round]);
  expect(verdicts(preview(who, line))).toEqual([]);
});

test('a return match that ends as the first did is taken, if that one was entered in its turn', async () => {
  const who = await secretaryOf(after(1, { isMarked: false }));
  for (let round = 2; round <= 8; round++)
    await who.own.change((league) => ({
      ...league,
      matches: league.matches.map((match) =>
        match.round === round ? { ...match, status: 'played', score: [1, 0] } : match,
      ),
    }));
  expect(verdicts(preview(who, `${guest} 0-1 ${host}`))).toEqual(['take']);
});

test('a date tells the two meetings apart', async () => {
  const { matches, ...league } = after(8);
  const date = '2026-12-09';
  const isLate = (match) => match.round === 2 && pairKey(match) === pairKey(late);
  const who = await secretaryOf({
    ...league,
    matches: matches.map((match) => (isLate(match) ? { ...match, date } : match)),
  });
  await preview(who, SWAPPED, { date }).submit();
  expect(roundsWithIt(who)).toEqual([2]);
});

test.each([
  [4, 2, SWAPPED],
  [8, 2, AS_DRAWN],
  [4, 3, AS_DRAWN],
])('a match that a table of round %i lacks fills no later fixture of %i legs', async (last, legs, line) => {
  const fixtures = asListed({ ...drawn, matches: draw(legs).matches.filter(({ round }) => round > last) });
  const opened = imported(tableImport(after(last))).league;
  const who = await secretaryOf({
    ...imported(resultsImport(fixtures), { ...opened, rules: draw(legs).rules }).league,
    name: 'Liga',
  });
  expect(verdicts(preview(who, line))).toEqual(['guessed']);
  await preview(who, line, { round: 2 }).submit();
  expect(roundsWithIt(who)).toEqual([2]);
});

test('pasted in its own round with the score of their other meeting, it is offered and not passed over', async () => {
  const who = await secretaryOf(after(10, { hasFixtures: false, isMarked: false }));
  expect(verdicts(preview(who, `${guest} 1-0 ${host}`, { round: 2 }))).toEqual(['repeats']);
});
