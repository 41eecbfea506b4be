import { expect, test } from 'vitest';
import { createLeague } from '../../../src/core/league/league';
import { makeTeamsLink } from '../../../src/formats/league/link/link';
import { linkOnScreen, readLink } from '../../../src/state/league/read-link';
import { ASSOCIATION } from '../../teams';

const teams = (count) =>
  Array.from({ length: count }, (_, team) => createLeague(`t${team}`, `Sub-${team + 7}`, ['A', 'B']));
const linkOf = (leagues) => makeTeamsLink({ association: ASSOCIATION, leagues });

test('five teams are read at once', async () => {
  const { value } = await readLink(linkOf(teams(5)));
  expect(value.teams).toEqual({ association: ASSOCIATION, leagues: teams(5) });
  expect(value.readRest).toBeUndefined();
});

test('of more, five come first with their association, and keep their addresses once the rest are read', async () => {
  const link = linkOf(teams(8));
  const { value: first } = await readLink(link);
  expect(first.teams).toEqual({ association: ASSOCIATION, leagues: teams(5) });

  const { value: whole } = await first.readRest();
  expect(whole.teams).toEqual({ association: ASSOCIATION, leagues: teams(8) });
  expect(whole.readRest).toBeUndefined();
  const addresses = ({ opened }) => opened.map((open) => open.link);
  expect(addresses(whole)).toEqual([...addresses(first), `${link}-6`, `${link}-7`, `${link}-8`]);
  expect(whole.opened[0].teams).toHaveLength(8);
});

test('an address shows its team as soon as that is read, and a number past the last shows the first', async () => {
  const link = linkOf(teams(8));
  const first = await readLink(link);
  const whole = await first.value.readRest();
  const shown = (reading) =>
    ['', '-5', '-6', '-9'].map((number) => linkOnScreen(link + number, reading).open?.league.id);
  expect(shown(undefined)).toEqual([undefined, undefined, undefined, undefined]);
  expect(shown(first)).toEqual(['t0', 't4', undefined, undefined]);
  expect(shown(whole)).toEqual(['t0', 't4', 't5', 't0']);
  expect(linkOnScreen(link, first).whole).toBeUndefined();
  expect(linkOnScreen(link, whole).whole.leagues).toHaveLength(8);
  expect(linkOnScreen(link, await readLink(link.slice(0, -9)))).toEqual({ problem: { code: 'cut-short' } });
});

test.each([
  ['corrupt', { ...teams(1)[0], zones: { promoted: 999, relegated: 0 } }],
  ['too-large', createLeague('long', 'a'.repeat(101), [])],
])('a later team that is %s refuses the whole link', async (code, league) => {
  const { value: first } = await readLink(linkOf([...teams(6), league]));
  expect((await first.readRest()).problem).toEqual({ code });
});
