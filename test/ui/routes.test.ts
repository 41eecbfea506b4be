import { expect, test } from 'vitest';
import { hangmanHref, scoresHref } from '../../src/ui/arcade-routes';
import { leagueHref, parseRoute, partHref } from '../../src/ui/routes';

function hrefOf(route) {
  if (route.part === 'league') return leagueHref(route.page, route.link);
  if (route.part === 'scores') return scoresHref(route.view, route.day);
  return route.part === 'hangman' ? hangmanHref(route.view) : partHref(route.part);
}

test.each([
  '#/league',
  '#/league/filter',
  '#/league/new',
  '#/league/files',
  '#/league/rounds',
  '#/league/rounds?round=7',
  '#/league/season/what-if',
  '#/league/season/club/0',
  '#/association',
  '#/association/agenda',
  '#/view/L2abc/association/agenda',
  '#/view/L2abc-2/rounds',
  '#/view/L1abc',
  '#/view/L1abc/season/outlook',
  '#/hangman',
  '#/hangman/daily',
  '#/hangman?game=0',
  '#/scores',
  '#/scores/mondays?day=2026-12-21',
  '#/settings',
])('%s is made as it is parsed', (href) => {
  expect(hrefOf(parseRoute(href))).toBe(href);
});

test.each([
  ['', '#/league'],
  ['#/nowhere', '#/league'],
  ['#/league/season/nowhere', '#/league/season/outlook'],
  ['#/league/season/tables', '#/league/filter'],
  ['#/view/L1abc/season/tables', '#/view/L1abc/filter'],
  ['#/league/rounds?round=x', '#/league/rounds'],
])('"%s" leads to %s', (href, nearest) => {
  expect(hrefOf(parseRoute(href))).toBe(nearest);
});
