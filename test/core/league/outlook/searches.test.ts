import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTSIDE } from '../../../../src/core/league/outlook/contest';
import { capacity } from '../../../../src/core/league/outlook/counting';
import { fewestEscapes } from '../../../../src/core/league/outlook/escapes';
import { hasResults } from '../../../../src/core/league/outlook/exhaustive-search';

// Whole seasons seldom get past counting and local search, so these crowd a few rivals with matches.
const contests = fc
  .integer({ min: 1, max: 5 })
  .chain((win) =>
    fc.record({ win: fc.constant(win), draw: fc.integer({ min: 1, max: win }), steps: fc.constant(1e9) }),
  );
const rooms = fc.array(fc.nat(7), { minLength: 5, maxLength: 5 });
const games = fc.array(fc.subarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 2 }), {
  minLength: 4,
  maxLength: 7,
});

function tryEveryOutcome(room, [game, ...later], contest) {
  if (!game) return room.filter((left) => left < 0).length;
  const [a, b] = game;
  const after = (first, second) =>
    tryEveryOutcome(room.with(a, room[a] - first).with(b, room[b] - second), later, contest);
  return Math.min(after(contest.win, 0), after(0, contest.win), after(contest.draw, contest.draw));
}

test('the searches agree with trying every outcome', () => {
  fc.assert(
    fc.property(rooms, games, contests, (room, pairs, contest) => {
      const rivals = room.map((left) => ({ room: left, opponents: [], matches: OUTSIDE }));
      for (const [a, b] of pairs) {
        rivals[a].opponents.push(rivals[b]);
        rivals[b].opponents.push(rivals[a]);
      }
      const count = tryEveryOutcome(room, pairs, contest);
      expect(hasResults(rivals, { ...contest })).toBe(count === 0);
      expect(fewestEscapes(rivals, { ...contest })).toEqual({ count, proved: true });
    }),
    { numRuns: 3_000 },
  );
});

test('capacity is the best mix of wins and draws', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(12), contests, (room, matches, contest) => {
      const mixes = [...Array(matches + 1).keys()]
        .filter((wins) => wins * contest.win <= room)
        .map(
          (wins) =>
            2 * wins + Math.min(matches - wins, Math.floor((room - wins * contest.win) / contest.draw)),
        );
      expect(capacity({ room, matches }, contest)).toBe(Math.max(...mixes));
    }),
    { numRuns: 2_000 },
  );
});
