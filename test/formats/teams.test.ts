import { expect, test } from 'vitest';
import { MOST_TEAMS } from '../../src/core/association/association';
import { createLeague } from '../../src/core/league/league';
import { makeTeamsFile, parseTeamsFile } from '../../src/formats/league/file';
import { makeTeamsLink, parseTeamsLink } from '../../src/formats/league/link/link';
import { leagueOf } from '../core/league/build';
import { fixture } from '../fixture';
import { makeLink } from '../one-league';
import { ASSOCIATION, CREST, TEAMS } from '../teams';

const whole = { association: { ...ASSOCIATION, crest: CREST }, leagues: TEAMS };

test.each([1, 4])('a file of %i teams carries the crest, and a link all but the crest', (count) => {
  const teams = { ...whole, leagues: TEAMS.slice(0, count) };
  expect(parseTeamsFile(makeTeamsFile(teams)).value).toEqual(teams);
  expect(parseTeamsLink(makeTeamsLink(teams)).value).toEqual({ ...teams, association: ASSOCIATION });
});

test.each([null, { name: '', colour: '#000000' }, { name: '<b>União</b> ⚽', colour: '#ffffff' }])(
  'a link carries the association %j',
  (association) => {
    const teams = { association, leagues: TEAMS.slice(0, 2) };
    expect(parseTeamsLink(makeTeamsLink(teams)).value).toEqual(teams);
  },
);

test('four teams take fewer characters in one link than in four, and fit a QR code', () => {
  const { length } = makeTeamsLink(whole);
  expect(length).toBeLessThan(TEAMS.map(makeLink).join('').length);
  expect(length).toBeLessThan(1_000);
});

test('a team’s address is read as the whole link', () => {
  const address = `https://clube.example/#/view/${makeTeamsLink(whole)}-3/rounds`;
  expect(parseTeamsLink(address).value.leagues).toEqual(TEAMS);
});

test.each([
  ['a crest that is an address', { association: { ...ASSOCIATION, crest: 'https://clube.example/a.png' } }],
  ['a crest that is a drawing', { association: { ...ASSOCIATION, crest: 'data:image/svg+xml;base64,AAAA' } }],
  [
    'a huge crest',
    { association: { ...ASSOCIATION, crest: `data:image/png;base64,${'A'.repeat(200_000)}` } },
  ],
  ['a colour that is not one', { association: { ...ASSOCIATION, colour: 'url(a.png)' } }],
  ['one damaged league', { leagues: [TEAMS[0], { ...TEAMS[1], clubs: [] }] }],
  ['no league', { leagues: [] }],
])('a file with %s is refused whole', (_, fault) => {
  expect(parseTeamsFile(makeTeamsFile({ ...whole, ...fault })).problem).toEqual({ code: 'corrupt' });
});

test.each([5, 6, MOST_TEAMS])('a link carries %i teams, with or without an association', (count) => {
  const leagues = Array.from({ length: count }, (_, team) =>
    createLeague(`t${team}`, `Sub-${team}`, ['A', 'B']),
  );
  for (const association of [ASSOCIATION, null])
    expect(parseTeamsLink(makeTeamsLink({ association, leagues })).value).toEqual({ association, leagues });
});

test.each(['link-seven-teams', 'link-two-parts'])('the example %s opens whole', (name) => {
  expect(parseTeamsLink(fixture(`v2/${name}.txt`, 'utf8')).value).toEqual({
    association: { name: 'GD Ribeira', colour: '#0f6b45' },
    leagues: [7, 9, 11, 13, 15, 17, 19].map((age) =>
      createLeague(`team${age}`, `Sub-${age}`, ['Ribeira', 'Vale']),
    ),
  });
});

test('more teams than the limit are refused', () => {
  const teams = { association: null, leagues: Array(MOST_TEAMS + 1).fill(leagueOf('AB')) };
  expect(parseTeamsLink(makeTeamsLink(teams)).problem).toEqual({ code: 'too-large' });
  expect(parseTeamsFile(makeTeamsFile(teams)).ok).toBe(false);
});

test('the examples of several teams open whole', () => {
  const teams = JSON.parse(fixture('v2/teams.json'));
  const { crest: _, ...association } = teams.association;
  expect(parseTeamsFile(fixture('v2/teams.liga')).value).toEqual(teams);
  expect(parseTeamsLink(fixture('v2/link-teams.txt', 'utf8')).value).toEqual({ ...teams, association });
});

test.each(['v1', 'v2'])('a %s file or link of one league is one team with no association', (version) => {
  const one = { association: null, leagues: [expect.objectContaining({ clubs: expect.any(Array) })] };
  expect(parseTeamsFile(fixture(`${version}/league.liga`)).value).toEqual(one);
  expect(parseTeamsLink(fixture(`${version}/link.txt`, 'utf8')).value).toEqual(one);
});
