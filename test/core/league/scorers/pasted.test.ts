import { expect, test } from 'vitest';
import { createLeague } from '../../../../src/core/league/league';
import { scorersOf } from '../../../../src/core/league/scorers/sides';
import { pasted } from '../paste';

const LEAGUE = createLeague('test', 'Liga', ['Valverde', 'Ribeira', 'Fontelas', 'Penedo']);
const OURS = { ...LEAGUE, ourClub: 0 };

/** Each match with scorers as "Rui 2, Zé! 1 | Nuno 1", where "!" marks an own goal. */
function scorersIn({ matches }) {
  const side = (match, club) =>
    scorersOf(match, club)
      .map(({ name, goals, own }) => `${name}${own ? '!' : ''} ${goals}`)
      .join(', ');
  return matches.flatMap((match) =>
    match.scorers ? `${side(match, match.home)} | ${side(match, match.away)}`.trim() : [],
  );
}

test.each([
  '(Rui 2, Nuno)',
  '(Rui 2 e Nuno)',
  '(Rui 2, Nuno 1)',
  '(Rui x2, Nuno)',
  '(Rui 2x, Nuno)',
  '(2x Rui, Nuno)',
  '(2 Rui, 1 Nuno)',
  '(Rui (2), Nuno)',
  '(Rui [2] e Nuno).',
  '[Rui 2; Nuno]',
  '(Rui, Rui, Nuno)',
  '(rui 2, nuno)',
  "(Rui 12', 67', Nuno 80')",
  '(Rui 12’ e 45+2’, Nuno 80’ g.p.)',
  "(Rui 12' (g.p.), Nuno 30', Rui 90'+3)",
  "(12' Rui, 30' Nuno, 77' Rui)",
  "(Rui 12', 40' Nuno 80')",
  '(Rui 5, 67, Nuno 80)',
  '(Rui aos 12 e aos 30, Nuno aos 80 min)',
  '(Rui 2, Nuno g.p.)',
  '(Rui 2, Nuno (pen.))',
  '(Rui 2 golos, Nuno de penálti)',
  '(bis de Rui e Nuno)',
  '(bis do Rui e Nuno)',
  '⚽⚽ Rui ⚽ Nuno',
  '⚽ Rui 2, Nuno',
  '(golos: Rui 2, Nuno)',
  '(1-0) (Rui 2, Nuno)',
  '- golos de Rui (2) e Nuno',
  ', com golos de Rui (2) e Nuno.',
  '. Marcadores: Rui 2, Nuno 1',
  '\nMarcadores: Rui 2, Nuno 1',
  '\n*Marcadores:* rui (2) e nuno',
  '\nGols: Rui (2) e Nuno',
  '\nGolos do Valverde: Rui (2), Nuno',
  '\nMarcaram Rui (2) e Nuno',
  '\nScorers: Rui 2 and Nuno',
  '\nMarcadores:\nRui 2\nNuno',
  '\n⚽ Rui 2, Nuno',
  '\nRui ⚽⚽ Nuno ⚽',
  '\n⚽⚽ Rui\n⚽ Nuno',
  "\n   [Rui 12', 67' Nuno 80']",
  "\nMarcadores: 1-0, Rui (12'); 2-0, Nuno (30'); 3-0, Rui (77', g.p.)",
])('Valverde 3-0 Ribeira %j', async (rest) => {
  const { league, warnings } = await pasted(
    LEAGUE,
    `Valverde 3-0 Ribeira${/^[,.\n]/.test(rest) ? '' : ' '}${rest}`,
  );
  expect([league.matches.map(({ score }) => score), scorersIn(league), warnings]).toEqual([
    [[3, 0]],
    ['Rui 2, Nuno 1 |'],
    [],
  ]);
});

test.each([
  ['Valverde 2-0 Ribeira (Rui, Zé p.b.)', 'Rui 1, Zé! 1 |'],
  ['Valverde 2-0 Ribeira (Rui, Zé (a.g.))', 'Rui 1, Zé! 1 |'],
  ['Valverde 2x0 Ribeira (Rui e Zé, contra)', 'Rui 1, Zé! 1 |'],
  ['Valverde 2x0 Ribeira (Rui, Zé (contra))', 'Rui 1, Zé! 1 |'],
  ['Valverde 2-0 Ribeira (Rui e autogolo de Zé)', 'Rui 1, Zé! 1 |'],
  ['Valverde 2-0 Ribeira (Rui, autogolo)', 'Rui 1, ! 1 |'],
  ['Valverde 2-0 Ribeira (Rui e p.b.)', 'Rui 1, ! 1 |'],
  ['Valverde 2x0 Ribeira (Rui e um gol contra)', 'Rui 1, ! 1 |'],
  ['Valverde 1-0 Ribeira (Zé, p.b.)', 'Zé! 1 |'],
  ['Valverde 1-0 Ribeira, com golo do Rui', 'Rui 1 |'],
  ['Casa;Resultado;Fora;Marcadores\nValverde;2-0;Ribeira;*Rui* 2 👏', 'Rui 2 |'],
  ['Valverde 0-1 Ribeira (Zé)', '| Zé 1'],
  ['Valverde 2-0 Ribeira (Marco 2)', 'Marco 2 |'],
  ['Valverde 2-0 Ribeira (J. Silva, João da Costa)', 'J. Silva 1, João da Costa 1 |'],
  ['Valverde 12-0 Ribeira (Rui 10, Nuno 2)', 'Rui 10, Nuno 2 |'],
  ['Valverde 3-1 Ribeira (Rui 2, Nuno)', 'Rui 2, Nuno 1 |'],
  ['Valverde 1-3 Ribeira (Rui 2, Nuno)', '| Rui 2, Nuno 1'],
  ['Valverde 2-1 Ribeira (Rui 2, Nuno)', 'Rui 2 | Nuno 1'],
  ['Valverde 3-1 Ribeira (Rui 2, Nuno; Zé)', 'Rui 2, Nuno 1 | Zé 1'],
  ['Valverde 3-1 Ribeira (Rui 2, Nuno / Zé)', 'Rui 2, Nuno 1 | Zé 1'],
  ['Valverde 2-2 Ribeira (Rui 2) (Zé 2)', 'Rui 2 | Zé 2'],
  ['Valverde 2-2 Ribeira (; Zé 2)', '| Zé 2'],
  ['Valverde (Rui 2) 2-2 Ribeira', 'Rui 2 |'],
  ['Valverde 2 (Rui 2) - Ribeira 2 (Zé, Tó)', 'Rui 2 | Zé 1, Tó 1'],
  ['Valverde 2-2 Ribeira (Ribeira: Zé 2; Valverde: Rui 2)', 'Rui 2 | Zé 2'],
  ['Valverde 2-2 Ribeira\nMarcadores: Zé e Tó (Ribeira); Rui 2 (Valverde)', 'Rui 2 | Zé 1, Tó 1'],
  ['Valverde 2-2 Ribeira\nGols: Zé (2) pelo Ribeira e Rui (2) pelo Valverde', 'Rui 2 | Zé 2'],
  ['Valverde 1-1 Ribeira\nGolos: 0-1, Zé; 1-1, Rui', 'Rui 1 | Zé 1'],
  ['O Valverde ganhou 2-0 ao Ribeira (Rui 2)', 'Rui 2 |'],
  [
    'Casa;Golos casa;Golos fora;Fora;Marcadores\nValverde;3;1;Ribeira;Rui 2, Nuno / Zé',
    'Rui 2, Nuno 1 | Zé 1',
  ],
  ['Casa\tResultado\tFora\tMarcadores casa\tMarcadores fora\nValverde\t1-1\tRibeira\t\tzé', '| Zé 1'],
  ['Home,Away,Score,Home scorers,Away scorers\nValverde,Ribeira,2-1,"Rui 5\', 9\'",Zé (og)', 'Rui 2 | Zé! 1'],
])('%j', async (text, scorers) => {
  const { league, warnings } = await pasted(LEAGUE, text);
  expect([scorersIn(league), warnings]).toEqual([[scorers], []]);
});

test.each([
  ['Valverde 2-0 Ribeira (Rui 2, Nuno)', 'too-many-scorers'],
  ['Valverde 2-2 Ribeira (Rui, Nuno)', 'whose-scorers'],
  ["Valverde 2-1 Ribeira (Rui 10', Zé 20', Nuno 30')", 'whose-scorers'],
  ['Valverde 3-0 Ribeira (Lisboa)', 'maybe-scorer'],
  ['Valverde 1-0 Ribeira (Lisboa)', 'maybe-scorer'],
  ['Valverde 2-0 Ribeira (Lisboa, Porto)', 'maybe-scorer'],
  ['Valverde 2-1 Ribeira (Évora e Beja)', 'maybe-scorer'],
  ['Valverde 0-0 Ribeira (Rui 2, Nuno)', 'text-dropped'],
  ['Valverde 2-0 Ribeira (grande jogo)', 'text-dropped'],
  ['Valverde 2-0 Ribeira (Árbitro: Rui Costa)', 'text-dropped'],
  ['Valverde 2-2 Ribeira (4-3 g.p.)', 'settlement'],
])('%s keeps its score, and says what it left out', async (text, warning) => {
  const { league, warnings } = await pasted(LEAGUE, text);
  expect([league.matches.length, scorersIn(league), warnings]).toEqual([1, [], [warning]]);
  expect(league.matches[0].penalties).toBeUndefined();
});

test('a list that fits either side is that of the known players, or else of our club', async () => {
  expect(scorersIn((await pasted(OURS, 'Ribeira 2-2 Valverde (Rui, Nuno)')).league)).toEqual([
    '| Rui 1, Nuno 1',
  ]);
  const { league } = await pasted(OURS, 'Jornada 1\nRibeira 1-0 Penedo (Zé)\nValverde 1-0 Fontelas (Rui)');
  const next = await pasted(league, "Jornada 2\nValverde 1-1 Ribeira (ze 10', RUI 20')");
  expect(scorersIn(next.league).at(-1)).toBe('Rui 1 | Zé 1');
});

test('scorers at the foot of a round are those of our match', async () => {
  const text = 'Valverde 2-0 Ribeira\nFontelas 2-0 Penedo\n\nMarcadores: Rui 2';
  const { league } = await pasted(OURS, text);
  expect(league.matches.map(({ scorers }) => scorers)).toEqual([
    [{ club: 0, name: 'Rui', goals: 2 }],
    undefined,
  ]);
  expect((await pasted(LEAGUE, text)).warnings).toEqual(['whose-scorers']);
  const each = await pasted(LEAGUE, 'Valverde 2-0 Ribeira\nGolos: Rui 2\nFontelas 2-0 Penedo\nGolos: Tó 2');
  expect(scorersIn(each.league)).toEqual(['Rui 2 |', 'Tó 2 |']);
});

test('a line that only begins and ends with brackets is no list of scorers', async () => {
  const { league } = await pasted(
    LEAGUE,
    '(15h) Valverde 2-0 Ribeira (Rui 2)\n(17h) Fontelas 1-0 Penedo (Tó)',
  );
  expect(scorersIn(league)).toEqual(['Rui 2 |', 'Tó 1 |']);
});

test('a ball before a match does not make it a list of scorers', async () => {
  const { league } = await pasted(LEAGUE, '⚽ Valverde 2-0 Ribeira\n⚽ Fontelas 1, Penedo 1');
  expect([league.matches.length, scorersIn(league)]).toEqual([2, []]);
});

test('only our club’s are taken where only those are kept', async () => {
  const { league } = await pasted(
    { ...OURS, onlyOurScorers: true },
    'Valverde 2-1 Ribeira (Rui 2; Zé)\nFontelas 1-0 Penedo (Tó)',
  );
  expect(scorersIn(league)).toEqual(['Rui 2 |']);
});

test('pasting again adds to the scorers, and replaces or removes none unasked', async () => {
  const { league } = await pasted(LEAGUE, 'Valverde 3-0 Ribeira (Rui 2)');
  const after = async (text, decisions) => scorersIn((await pasted(league, text, decisions)).league);
  expect((await pasted(league, 'Valverde 3-0 Ribeira (Rui 2)')).differences).toEqual([]);
  expect((await pasted(league, 'Valverde 3-0 Ribeira')).differences).toEqual([]);
  expect(await after('Ribeira 0-3 Valverde (Rui 2, Nuno)')).toEqual(['Rui 2, Nuno 1 |']);
  expect(await after('Valverde 3-0 Ribeira (Tó 3)')).toEqual(['Rui 2 |']);
  expect(await after('Valverde 3-0 Ribeira (Tó 3)', { choice: 'theirs' })).toEqual(['Tó 3 |']);
  expect(await after('Valverde 4-0 Ribeira (Rui 4)')).toEqual(['Rui 2 |']);
  expect(await after('Valverde 4-0 Ribeira (Rui 4)', { choice: 'theirs' })).toEqual(['Rui 4 |']);
});
