import { describe, expect, test } from 'vitest';
import { saveRound } from '../../../src/core/league/entry/round-entry';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { clubNames, meetingKey } from '../../../src/core/league/league';
import { clubFinder } from '../../../src/core/league/names/club-finder';
import { opening, SENT_AS, secretaryOf } from '../../state/league/secretary';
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

/** A season's results, with its table after any round, in which the first match of `itsRound` is played before round 5. */
function seasonWithEarlyMatch(itsRound, salt = 0) {
  const results = DRAWN.matches.map((match) => {
    const { round, home, away } = match;
    return { ...match, status: 'played', score: [(round + home + salt) % 3, (away * round + salt) % 2] };
  });
  const early = results.find(({ round }) => round === itsRound);
  const after = (last) => ({
    ...DRAWN,
    matches: results.filter((match) => match.round <= last || match === early),
  });
  return {
    after,
    inRound: (wanted) => results.filter(({ round }) => round === wanted),
    opened: imported(tableImport(after(4))).league,
  };
}

describe.each([
  ['pasted under their rounds', pasting(({ round }) => `${round}: `)],
  ['pasted with no rounds', pasting(() => '')],
  ['typed', typing],
])('after a table that hides a match played early, results that are %s', (_, enter) => {
  test.each([5, 6, 7])('count once, if that match is of round %i', (itsRound) => {
    for (const salt of [0, 1, 2]) {
      const { after, inRound, opened } = seasonWithEarlyMatch(itsRound, salt);
      let held = opened;
      for (let next = 5; next <= 14; next++) {
        held = enter(held, inRound(next));
        expect(lines(held).sort(), `round ${next}`).toEqual(lines(after(next)).sort());
      }
    }
  });
});

test.each(Object.keys(SENT_AS))(
  'the early match counts once for a second secretary, sent as a %s',
  async (way) => {
    const { after, inRound, opened } = seasonWithEarlyMatch(7);
    const [ana, rui] = [await secretaryOf(opened), await secretaryOf(opened)];
    const early = after(4).matches.at(-1);
    const nameOf = clubNames(opened);
    const isEarly = ({ round, home }) => round === early.round && nameOf(home) === CLUBS[early.home];
    for (const round of [5, 6, 7, 8]) {
      await ana.own.change((league) => typing(league, inRound(round)));
      const session = opening(rui, await SENT_AS[way](ana.own.league));
      const { uncertain = [] } = session.review.reconciled.value.list ?? {};
      session.review.counted.value = new Map(uncertain.map((match) => [meetingKey(match), isEarly(match)]));
      if (session.review.obstacle() === 'doubt') session.review.earlier.value = 'played-late';
      await session.submit();
      expect(lines(rui.own.league).sort(), `round ${round}`).toEqual(lines(after(round)).sort());
    }
  },
);
