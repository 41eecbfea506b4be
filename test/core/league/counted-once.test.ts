import { expect, test } from 'vitest';
import { imported, leagueOf, lines, listed, resultsImport, tableImport } from './build';

const CLUBS = 'ABCDEF';
const pasted = (texts, held, choice) => imported(resultsImport(listed(...texts)), held, { choice });
const spelt = ({ matches }) =>
  matches
    .map(
      ({ round, home, away, score }) => `${round}: ${CLUBS[home]} ${score?.join('-') ?? '-'} ${CLUBS[away]}`,
    )
    .sort();

test.each([
  ['a correction', ['A 2-1 B', 'C 0-0 D', 'E 1-0 F', 'A 2-2 B'], 'superseded'],
  ['a live score and the final', ['1: A 1-0 B', '1: A 2-2 B', '1: C 0-0 D', '1: E 1-0 F'], 'superseded'],
  ['a correction with the clubs reversed', ['A 2-1 B', 'C 0-0 D', 'E 1-0 F', 'B 2-2 A'], 'superseded'],
  [
    'a postponement and the result',
    ['1: A adiado B', '1: C 0-0 D', '1: E 1-0 F', '4: A 2-2 B'],
    'superseded',
  ],
  ['a repeated row', ['A 2-2 B', 'C 0-0 D', 'E 1-0 F', 'A 2-2 B'], 'repeated'],
])('%s in one source is one match, with the later score', (_, texts, reason) => {
  const { league, list } = pasted(texts, leagueOf(CLUBS));
  expect(spelt(league)).toEqual(['1: A 2-2 B', '1: C 0-0 D', '1: E 1-0 F']);
  expect(list.refusals).toMatchObject([{ reason }]);
  expect(pasted(texts, league).league).toBe(league);
});

test('the same result again weeks later is asked about, however often the file is opened', () => {
  const dates = ['03-07', '03-07', '03-14', '03-14', '04-22'];
  const rows = listed('A 2-1 B', 'C 0-0 D', 'B 3-1 C', 'D 1-4 A', 'A 2-1 B');
  const source = resultsImport(rows.map((row, index) => ({ ...row, date: `2026-${dates[index]}` })));
  const first = imported(source);
  for (const { league, differences } of [first, imported(source, first.league)]) {
    expect(differences.filter(({ verdict }) => verdict === 'repeats')).toHaveLength(1);
    expect(lines(league)[0]).toBe('A 2 2 0 0 6-2 6');
  }
  expect(lines(imported(source, null, { choice: 'theirs' }).league)[0]).toBe('A 3 3 0 0 8-3 9');
});

const PLAYED = ['1: C 0-0 D', '1: E 1-0 F', '2: A 1-0 C', '2: B 1-0 E', '2: D 1-0 F'];
const NEXT = ['A 3-0 D', 'B 3-0 F', 'C 3-0 E'];
const FIXTURES = [...NEXT.map((text) => `3: ${text.replace('3-0', '-')}`), '4: A - E', '6: B - A'];
const HELD = {
  postponed: leagueOf(CLUBS, ['1: A adiado B', ...PLAYED]),
  'postponed, with fixtures': leagueOf(CLUBS, ['1: A adiado B', ...PLAYED, ...FIXTURES]),
  'never listed': leagueOf(CLUBS, PLAYED),
  'missing from the opened table': imported(tableImport(leagueOf(CLUBS, PLAYED))).league,
};
const WHOLE = lines(leagueOf(CLUBS, ['1: A 5-4 B', ...PLAYED, ...NEXT.map((text) => `3: ${text}`)])).sort();

for (const [state, held] of Object.entries(HELD)) {
  // An opened table does not say which of its rounds was missed.
  const round = held.opening?.round ?? 1;
  test.each([
    ['first', ['A 5-4 B', ...NEXT]],
    ['last, reversed', [...NEXT, 'B 4-5 A']],
    ['under the next round’s heading, reversed', ['B 4-5 A', ...NEXT].map((text) => `3: ${text}`)],
  ])(`a match that was ${state} goes to its own round when it comes %s`, (_, texts) => {
    const { league, list } = pasted(texts, held);
    expect([lines(league).sort(), list.refusals]).toEqual([WHOLE, []]);
    expect(league.matches.filter(({ score }) => score?.includes(5))).toMatchObject([{ round }]);
    expect(lines(pasted(texts, league).league).sort()).toEqual(WHOLE);
  });

  test(`a match that was ${state} goes to its own round when it comes alone`, () => {
    const { league } = pasted(['B 4-5 A'], held);
    expect(league.matches.filter(({ score }) => score?.includes(5))).toMatchObject([{ round }]);
    expect(lines(pasted(['B 4-5 A'], league).league)).toEqual(lines(league));
  });
}
