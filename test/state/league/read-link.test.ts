import { expect, test } from 'vitest';
import { createLeague } from '../../../src/core/league/league';
import { makeTeamsLink } from '../../../src/formats/league/link/link';
import { readLink } from '../../../src/state/league/read-link';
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

test.each([
  ['corrupt', { ...teams(1)[0], zones: { promoted: 999, relegated: 0 } }],
  ['too-large', createLeague('long', 'a'.repeat(101), [])],
])('a later team that is %s refuses the whole link', async (code, league) => {
  const { value: first } = await readLink(linkOf([...teams(6), league]));
  expect((await first.readRest()).problem).toEqual({ code });
});
