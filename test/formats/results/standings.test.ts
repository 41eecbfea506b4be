import { describe, expect, test } from 'vitest';
import { found, read, summary } from './summary';

const CLUBS = [
  { name: 'Estrela 1947', p: 3, w: 2, d: 1, l: 0, f: 7, a: 2, pts: 7 },
  { name: '1.º de Maio', p: 3, w: 1, d: 2, l: 0, f: 4, a: 3, pts: 5 },
  { name: 'União da Várzea', p: 3, w: 1, d: 0, l: 2, f: 3, a: 5, pts: 3 },
  { name: 'Os 11 Esperanças', p: 3, w: 0, d: 1, l: 2, f: 1, a: 5, pts: 1 },
];
const WHOLE = [
  'Estrela 1947: 3 2 1 0 7 2 7',
  '1.º de Maio: 3 1 2 0 4 3 5',
  'União da Várzea: 3 1 0 2 3 5 3',
  'Os 11 Esperanças: 3 0 1 2 1 5 1',
];

/** The clubs under a header, each written by a pattern such as "n. name p w d l f-a pts". */
function table(header, pattern, clubs = CLUBS) {
  const rows = clubs.map((club, index) => {
    const values = { ...club, n: index + 1, gd: club.f - club.a };
    return pattern.replace(/[a-z]+/g, (word) => values[word] ?? word);
  });
  return [header, ...rows].filter(Boolean).join('\n');
}

describe('a whole table', () => {
  test.each([
    ['Pos;Clube;J;V;E;D;GM;GS;Pts', 'n;name;p;w;d;l;f;a;pts'],
    ['Time,P,J,V,E,D,GP,GC,SG,%', 'name,pts,p,w,d,l,f,a,gd,50'],
    ['#,Team,P,W,D,L,F,A,GD,Pts', 'n,name,p,w,d,l,f,a,gd,pts'],
    ['\t\tP\tJ\tV\tE\tD\tGolos', 'n\tname\tpts\tp\tw\td\tl\tf-a'],
    ['Equipa;Jogos;Vitórias;Empates;Derrotas;Golos;;Pontos', 'name;p;w;d;l;f;a;pts'],
    ['Equipa;Vitórias;Empates;Derrotas;Golos marcados;Golos sofridos', 'name;w;d;l;f;a'],
    ['Club,Pts,P,W,D,GF,GD', 'name,pts,p,w,d,f,gd'],
    ['Clube\tJ\tV\tE\tD\tGM\tGS\tP', 'n\t\tname\tp\tw\td\tl\tf\ta\tpts'],
    ['Equipa J V E D GM GS Pts', 'nº name p w d l f a pts'],
    ['Pos Team Pld W D L GF GA GD Pts Form', 'n name p w d l f a gd pts W D L'],
    ['', 'n.name    p  w  d  l  f- a  pts'],
    ['', 'n - name pts p w d l f a gd'],
    ['', 'name p w d l f:a pts'],
    ['', 'name;p;w;d;l;f;a;pts'],
    ['', 'n,name,pts,p,w,d,l,f,a'],
    ['', 'n.\nname\np\nw\nd\nl\nf:a\npts'],
    ['', 'n\nname\np\tw\td\tl\tf\ta\tgd\tpts'],
  ])('%j over %j', async (header, pattern) => {
    expect(await summary(table(header, pattern))).toMatchObject({ found: WHOLE, skipped: [] });
  });

  test('says when its columns were guessed', async () => {
    expect((await summary(table('', 'name p w d l f a pts'))).notes).toEqual(['columns-guessed']);
    expect((await summary(table('J V E D GM GS P', 'name p w d l f a pts'))).notes).toEqual([]);
  });

  test('gives its title, its round and its points for a win', async () => {
    const clubs = CLUBS.map((club) => ({ ...club, pts: club.w * 2 + club.d }));
    const { value } = await read(table('Liga do Vale\nApós a 3.ª jornada', 'name p w d l f a pts', clubs));
    expect(value).toMatchObject({ pointsPerWin: 2, table: { title: 'Liga do Vale', round: 3 }, skipped: [] });
  });

  test.each(['(2)', '2-', '−2', '-2,00', '-2E+00'])('reads %s as minus two', async (points) => {
    expect(await found(`Clube;Pontos\nFoz;3\nAçude;${points}`)).toContain('Açude: ? ? ? ? ? ? -2');
  });

  test('keeps points after a deduction', async () => {
    const clubs = CLUBS.with(3, { ...CLUBS[3], pts: '-2*' });
    expect((await found(table('', 'name p w d l f a pts', clubs))).at(-1)).toBe(
      'Os 11 Esperanças: 3 0 1 2 1 5 -2',
    );
  });
});

describe('part of a table leaves the rest unknown', () => {
  test.each([
    ['Clube;Pontos', 'name;pts', '? ? ? ? ? ? 7'],
    ['Clube J Pts', 'name p pts', '3 ? ? ? ? ? 7'],
    ['', 'nº name - pts pontos (p jogos)', '3 ? ? ? ? ? 7'],
    ['Classificação:', 'n. name pts', '? ? ? ? ? ? 7'],
  ])('%j over %j', async (header, pattern, figures) => {
    expect(await found(table(header, pattern))).toMatchObject({ 0: `Estrela 1947: ${figures}`, length: 4 });
  });
});

describe('what is wrong is pointed out', () => {
  const header = 'Pos;Clube;J;V;E;D;Pts';
  const pattern = 'n;name;p;w;d;l;pts';

  test('a mistyped figure, by club', async () => {
    const { value } = await read(table(header, pattern, CLUBS.with(1, { ...CLUBS[1], p: 33 })));
    expect(value.notes).toEqual([{ code: 'figures-disagree', clubs: ['1.º de Maio'] }]);
  });

  test('a word for a figure, a repeated club and a total', async () => {
    const clubs = [...CLUBS.with(1, { ...CLUBS[1], w: 'um' }), CLUBS[0], { ...CLUBS[0], name: 'Total' }];
    expect((await summary(table(header, pattern, clubs))).skipped).toEqual([
      '3 bad-figure',
      '6 repeated',
      '7 not-a-result',
    ]);
  });

  test("another group's table is a section of its own", async () => {
    const groups = [CLUBS.slice(0, 2), CLUBS.slice(2)].map((clubs) => table(header, pattern, clubs));
    const { sections } = (await read(groups.join('\n'))).value;
    expect(sections.map(({ table }) => table.records[0].name)).toEqual(['Estrela 1947', 'União da Várzea']);
  });

  test('figures that obey no table’s laws', async () => {
    expect(await summary('Bifanas 10 20 35 41\nSumos 12 7 90 3')).toMatchObject({
      found: [],
      skipped: ['1 ambiguous', '2 ambiguous'],
    });
  });

  test('a table below results comes with them', async () => {
    const text = `Valverde 2-1 Foz\n${table('', 'n. name p w d l f-a pts')}`;
    expect(await found(text)).toEqual(['Valverde <2-1> Foz']);
    expect((await read(text)).value.sections[0].table.records).toHaveLength(4);
  });
});
