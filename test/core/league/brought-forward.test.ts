import { describe, expect, test } from 'vitest';
import { saveRound } from '../../../src/core/league/entry/round-entry';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { clubFinder } from '../../../src/core/league/names/club-identity';
import { imported, leagueOf, lines, listed, resultsImport, tableImport } from './build';

const CLUBS = 'ABCDEFGH';
const DRAWN = generateFixtures(leagueOf(CLUBS), { legs: 2, start: null, time: null });

function pasting(label) {
  return (held, matches) => {
    const texts = matches.map((m) => `${label(m)}${CLUBS[m.home]} ${m.score.join('-')} ${CLUBS[m.away]}`);
    const source = resultsImport(listed(...texts));
    // Only a question that the preview asks is answered.
    const isAsked = imported(source, held).doubt?.answer === null;
    return imported(source, held, { earlier: isAsked ? 'played-late' : null }).league;
  };
}

function typing(held, matches) {
  const idOf = (club) => clubFinder(held)(CLUBS[club]);
  const draft = matches.map(({ round, home, away, score }) => ({
    round,
    home: idOf(home),
    away: idOf(away),
    goals: score.map(String),
  }));
  return saveRound(held, draft, matches[0].round).value;
}

describe.each([
  ['pasted under their rounds', pasting(({ round }) => `${round}: `)],
  ['pasted with no rounds', pasting(() => '')],
  ['typed', typing],
])('after a table that hides a match played early, results that are %s', (_, enter) => {
  test.each([5, 6, 7])('count once, if that match is of round %i', (itsRound) => {
    for (const salt of [0, 1, 2]) {
      const season = DRAWN.matches.map((match) => {
        const { round, home, away } = match;
        return { ...match, status: 'played', score: [(round + home + salt) % 3, (away * round + salt) % 2] };
      });
      const early = season.find(({ round }) => round === itsRound);
      const after = (last) => ({
        ...DRAWN,
        matches: season.filter((match) => match.round <= last || match === early),
      });
      let held = imported(tableImport(after(4))).league;
      for (const next of [5, 6, 7, 8, 9, 10, 11, 12, 13, 14]) {
        held = enter(
          held,
          season.filter(({ round }) => round === next),
        );
        expect(lines(held).sort(), `round ${next}`).toEqual(lines(after(next)).sort());
      }
    }
  });
});
