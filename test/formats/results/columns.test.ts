import { expect, test } from 'vitest';
import { found, sections, summary } from './summary';

test('league points beside a score are not its goals', async () => {
  expect(await found('Casa;Fora;Pontos casa;Pontos fora;Resultado\nFoz;Mar;3;0;2-1')).toEqual([
    'Foz <2-1> Mar',
  ]);
});

test('a small crowd in two columns is not a score', async () => {
  expect(await summary('Casa;Fora;Sócios;Não sócios\nFoz;Mar;32;4')).toMatchObject({
    found: ['Foz <scheduled> Mar'],
    notes: ['scores-not-found'],
  });
});

test("one club's own calendar does not have it play clubs called C and F", async () => {
  expect(await found('Data;Adversário;C/F;Resultado\n1/9/2026;Foz;C;2-1\n8/9/2026;Mar;F;0-3')).toEqual([]);
});

test('an age group written once holds for the rows below it', async () => {
  const rows = 'Seniores;Foz;Mar;1-1\n;Vale;Rio;2-0\nJuniores;Foz;Mar;3-1\n;Vale;Rio;0-0';
  expect(await sections(`Escalão;Casa;Fora;Resultado\n${rows}`)).toEqual([
    ['Seniores', 'Foz <1-1> Mar', 'Vale <2-0> Rio'],
    ['Juniores', 'Foz <3-1> Mar', 'Vale <0-0> Rio'],
  ]);
});

test('a column that marks only the cup matches does not take those below them', async () => {
  expect(await sections('Prova;Casa;Fora;Resultado\n;Foz;Mar;1-1\nTaça;Foz;Rio;2-0\n;Mar;Rio;3-1')).toEqual([
    ['', 'Foz <1-1> Mar', 'Mar <3-1> Rio'],
    ['Taça', 'Foz <2-0> Rio'],
  ]);
});

test('a column with a code for each match makes no sections', async () => {
  const rows = Array.from({ length: 600 }, (_, n) => `P${n};Foz;Mar;1-0`);
  const all = await sections(['Prova;Casa;Fora;Resultado', ...rows].join('\n'));
  expect(all.map(({ length }) => length)).toEqual([601]);
});
