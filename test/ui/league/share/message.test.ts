import { expect, test } from 'vitest';
import { showLanguage } from '../../../../src/i18n/catalogue';
import { ordinal } from '../../../../src/i18n/figures';
import { openLink } from '../../../../src/state/league/read-link';
import { bulletinOf, messageOf } from '../../../../src/ui/league/share/bulletin';
import { rankingOf } from '../../../../src/ui/league/share/news/league-news';
import { leagueOf } from '../../../core/league/build';

const opened = (league) => openLink('', { association: null, leagues: [league] })[0];

test('the message has the results, the table with its notes, the next round and the address', async () => {
  await showLanguage('pt-PT');
  const league = leagueOf('ABCD', ['1: A 2-1 B', '1: C adiado D', '2: B - C', '2: D - A'], {
    season: '2026/27',
    adjustments: [{ club: 1, points: -3, origin: 'ruling', reason: 'castigo', round: 0 }],
  });
  const matches = league.matches.map((match) => ({
    ...match,
    date: match.round === 2 ? '2026-12-13' : null,
    time: [null, '15:00', null, '17:30'][match.round === 2 ? match.home : 0],
  }));
  expect(messageOf(bulletinOf(opened({ ...league, matches })), 'https://clube.example/')).toBe(`*Test*
2026/27 · após a jornada 1 de 2

*Resultados da jornada 1*
A 2–1 B
C – D (Adiado)

*Classificação*
1.º A: 3 pts (1 J)
2.º C: 0 pts (0 J)
2.º D: 0 pts (0 J)
4.º B*: −3 pts (1 J)
* B: −3 pontos (castigo)

*A seguir: jornada 2*
domingo, 13 de dezembro · 15:00
B – C
D – A (domingo, 13/12 · 17:30)

https://clube.example/`);
});

test('a postponed match shows its own date, and its round keeps the others’', async () => {
  await showLanguage('pt-PT');
  const league = leagueOf('ABCD', ['1: A 2-1 B', '1: C adiado D']);
  const matches = league.matches.map((match) => ({
    ...match,
    date: match.score ? '2026-12-13' : '2026-12-23',
  }));
  expect(messageOf(bulletinOf(opened({ ...league, matches })), null)).toContain(
    'domingo, 13 de dezembro\nA 2–1 B\nC – D (Adiado · quarta, 23/12)',
  );
});

test('the legend names the zones that have places, from the first result on', async () => {
  await showLanguage('pt-PT');
  const legend = (match, zones) => rankingOf(opened(leagueOf('ABCD', [match], { zones }))).legend;
  const names = (...given) => legend(...given).map(({ name }) => name);
  expect(names('1: A 2-1 B', { promoted: 2, relegated: 1, promotedName: 'Fase final' })).toEqual([
    'Fase final',
    'Descida',
  ]);
  expect(names('1: A 2-1 B', { promoted: 1, relegated: 0 })).toEqual(['Subida']);
  expect(names('1: A - B', { promoted: 1, relegated: 1 })).toEqual([]);
});

test('a league without matches is its table alone', async () => {
  await showLanguage('en');
  expect(messageOf(bulletinOf(opened(leagueOf('AB'))), null)).toBe(
    '*Test*\nno results yet\n\n*Standings*\n1st A: 0 pts (P 0)\n1st B: 0 pts (P 0)',
  );
});

test('English places have the right endings', async () => {
  await showLanguage('en');
  expect([1, 2, 3, 4, 10, 11, 12, 13, 21, 22, 23, 101, 111].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 10th 11th 12th 13th 21st 22nd 23rd 101st 111th',
  );
});
