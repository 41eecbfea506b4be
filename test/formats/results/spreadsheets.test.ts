import { strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../fixture';
import { found, read, summary } from './summary';

const csv = (text) => text.replaceAll(' / ', '\r\n');

test('a CSV from Portuguese Excel, with its title and a blank match', async () => {
  const bytes = fixture('results/excel-pt.csv');
  expect(await summary(bytes)).toEqual({
    found: [
      'R1 2026-09-07 União da Várzea <10-9> GD São Brás',
      'R1 2026-09-07 CF Valverde <0-0> Estrela do Açude',
      'R2 2026-09-14 GD São Brás <scheduled> CF Valverde',
      'R2 2026-09-14 Estrela do Açude <1-2> UNIÃO DA VÁRZEA',
    ],
    skipped: [],
    notes: [],
  });
  expect((await read(bytes)).value.results.title).toBe('Campeonato Distrital');
});

describe('headers', () => {
  test.each([
    'Casa;Resultado;Fora / Valverde;2-1;Foz',
    'Visitado\tVisitante\tResultado / Valverde\tFoz\t2 x 1',
    'Mandante,Gols,Gols,Visitante / Valverde,2,1,Foz',
    'Time 1;Placar;;;Time 2 / Valverde;2;x;1;Foz',
    'Time;Gols;Time;Gols / Valverde;2;Foz;1',
    'Equipa da casa;Equipa de fora;Casa;Fora / Valverde;Foz;2;1',
    'Fora;Golos (fora);Casa;Golos (casa) / Foz;1;Valverde;2',
    'Fora;Golos;Golos;Casa / Foz;1;2;Valverde',
    'home_team,away_team,home_score,away_score / "Valverde","Foz",2.0,1.0',
    'Div,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS / P1,Valverde,Foz,2,1,H,0,1,12,9',
    'Home,Away,HG,AG,Res / Valverde,Foz,2,1,H',
    'Round,Team 1,FT,HT,Team 2 / ?,Valverde (1),2-1,0-1,Foz (1)',
    'Jogo;Resultado / Valverde - Foz;2-1',
    'sep=; / Casa;;;Fora / Valverde;2;1;Foz',
    '| Casa | Resultado | Fora | / |---|---|---| / | Valverde | 2-1 | Foz |',
    'Casa;Resultado;Fora;Notas / Valverde;="2-1";Foz;"duas\nlinhas"',
  ])('%s', async (text) => {
    expect(await found(csv(text))).toEqual(['Valverde <2-1> Foz']);
  });

  test('without one, columns are told by their content, and that is said', async () => {
    expect(
      await summary(csv('1;20/09/2026;15:00;Valverde;2;1;Foz / 1;20/09/2026;16:00;Açude;;;Ponte')),
    ).toEqual({
      found: ['R1 2026-09-20 15:00 Valverde <2-1> Foz', 'R1 2026-09-20 16:00 Açude <scheduled> Ponte'],
      skipped: [],
      notes: ['columns-guessed'],
    });
  });

  test('a blank round is the one above, and a repeated header is passed over', async () => {
    const header = 'Jornada;Casa;Resultado;Fora';
    expect(
      await summary(
        csv(
          `${header} / 1ª;Valverde;2-1;Foz / ;Açude;adiado;Ponte / ${header} / Jornada 2;;; / ;Foz;-;Açude`,
        ),
      ),
    ).toMatchObject({
      found: ['R1 Valverde <2-1> Foz', 'R1 Açude <postponed> Ponte', 'R2 Foz <scheduled> Açude'],
      skipped: [],
    });
  });
});

test.each([
  'Nome;Idade;Quota;Localidade / Sócio Um;34;12;Braga / Sócia Dois;28;12;Porto',
  'Nome;Nascimento;Localidade / Sócio Um;12/03/1990;Braga / Sócia Dois;01/02/1985;Porto',
  'Data,Golos casa,Golos fora,Fora,Campo / 2026-09-07,1,0,GD Foz,Campo da Feira',
  'Pos,Clube,J,V,E,D,Pts',
  'Jogador;Pontos / Um;100 / Dois;50',
])('a sheet that is not of matches gives none: %s', async (text) => {
  expect((await read(csv(text))).problem.code).toBe('nothing-found');
});

describe('cells', () => {
  test.each([
    ['02/jan', 'score-as-date'],
    ['2-Jan', 'score-as-date'],
    ['fev/00', 'score-as-date'],
    ['02/01/2026', 'score-as-date'],
    ['46024', 'score-as-date'],
    ['02:01', 'score-as-date'],
    ['2', 'impossible-score'],
    ['100-0', 'impossible-score'],
    ['ganhou', 'impossible-score'],
  ])('a score of %s is skipped as %s', async (score, reason) => {
    expect(await summary(csv(`Casa;Resultado;Fora / Valverde;${score};Foz / Açude;0-0;Ponte`))).toMatchObject(
      {
        found: ['Açude <0-0> Ponte'],
        skipped: [`2 ${reason}`],
      },
    );
  });

  test.each(['2;', '-1;0', '1,5;0'])('goals of %s are impossible', async (goals) => {
    expect((await summary(csv(`Casa;Golos;Golos;Fora / Valverde;${goals};Foz`))).skipped).toEqual([
      '2 impossible-score',
    ]);
  });

  test.each([
    '27/09/2026',
    '27-9-26',
    '27/set',
    '27 de setembro de 2026',
    '2026-09-27T00:00:00',
    '46292',
    '(Sun) 27 Sep 2026 (W39)',
  ])('a date of %s', async (date) => {
    expect(await found(csv(`Data;Casa;Fora / ${date};Valverde;Foz`))).toEqual([
      '2026-09-27 Valverde <scheduled> Foz',
    ]);
  });

  test('the order of day and month is proved by the file, or else said', async () => {
    const dated = (...dates) =>
      summary(['Date,Home,Away', ...dates.map((date) => `${date},Valverde,Foz`)].join('\n'));
    expect(await dated('9/6/2026', '9/13/2026')).toMatchObject({
      found: [expect.stringContaining('2026-09-06'), expect.stringContaining('2026-09-13')],
      notes: ['month-first'],
    });
    expect(await dated('9/6/2026')).toMatchObject({
      found: [expect.stringContaining('2026-06-09')],
      notes: ['day-first'],
    });
  });

  test('a round that is no number, or a date that is none, is dropped and said', async () => {
    expect(
      await summary(csv('Jornada;Data;Casa;Resultado;Fora / Final;45/45/45;Valverde;3-0 (f.c.);Foz')),
    ).toEqual({
      found: ['Valverde <awarded 3-0> Foz'],
      skipped: [],
      notes: ['date-dropped', 'round-dropped'],
    });
  });

  test('a stray quote spoils no other row, and a missing club or a bye is no match', async () => {
    const text = csv('Casa;Resultado;Fora / "Valverde;2-1;Foz / Açude;0-0;Ponte / Monte;1-0; / Feira;;Folga');
    expect(await summary(text)).toMatchObject({
      found: [expect.any(String), 'Açude <0-0> Ponte'],
      skipped: ['4 bad-name'],
    });
    expect((await read(text)).value.results.resting).toEqual(['Feira']);
  });
});

describe('xlsx', () => {
  const header = ['Data', 'Hora', 'Casa', 'Resultado', 'Fora'];
  const workbook = (sheets) =>
    writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) });

  test('has real dates, and scores that became dates', async () => {
    const day = new Date('2026-09-27');
    const bytes = await workbook({
      Notas: [['Quotas em dia']],
      Jogos: [
        ['Distrital'],
        [],
        header,
        [day, 0.625, 'Valverde', '2-1', 'Foz'],
        [day, null, 'Açude', new Date('2026-01-02'), 'Ponte'],
      ],
    });
    expect(await summary(bytes)).toEqual({
      found: ['2026-09-27 15:00 Valverde <2-1> Foz'],
      skipped: ['5 score-as-date'],
      notes: ['sheets-ignored'],
    });
  });

  test('may have a sheet a round', async () => {
    const bytes = await workbook({ 'Jornada 1': [['Valverde', 2, 1, 'Foz']], J2: [['Foz 0-0 Açude']] });
    expect(await found(bytes)).toEqual(['R1 Valverde <2-1> Foz', 'R2 Foz <0-0> Açude']);
  });

  test('is refused when cut short, too large unzipped, old, or no spreadsheet', async () => {
    const bytes = await workbook({ Jogos: [header] });
    const code = async (source) => (await read(source)).problem.code;
    expect(await code(bytes.subarray(0, bytes.length - 100))).toBe('damaged');
    expect(
      await code(zipSync({ ...unzipSync(bytes), 'xl/big.xml': new Uint8Array(61_000_000) }, { level: 1 })),
    ).toBe('too-large');
    expect(await code(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0))).toBe(
      'old-spreadsheet',
    );
    expect(await code(zipSync({ 'word/document.xml': strToU8('<a/>') }))).toBe('not-text');
  });
});
