import { describe, expect, test } from 'vitest';
import { fixture } from '../../fixture';
import { found, read, summary } from './summary';

test('a typed message gives its round, results, postponement and bye', async () => {
  const bytes = fixture('results/typed-message.txt');
  expect(await summary(bytes)).toEqual({
    found: [
      'R7 União da Várzea <2-1> GD São Brás',
      'R7 1.º de Maio <0-0> Estrela 1947',
      'R7 CF Valverde <3-2> SC Pinheiral',
      'R7 Águias da Ponte <1-4> UD Carvalhal',
      'R7 Juventude da Foz <postponed> Os Leões do Monte',
    ],
    skipped: [],
    notes: [],
  });
  expect((await read(bytes)).value.results.resting).toEqual(['ACD Ribeirinha']);
});

describe('rounds', () => {
  test.each([
    ...[
      'Jornada 12',
      '*JORNADA 12*',
      '12ª jornada',
      '12.ª Jornada:',
      '12a rodada',
      'Jornada n.º 12',
      'J12',
      'Rodada 12 de 38',
    ],
    ...[
      'Round 12',
      '12th round',
      '▪ Matchday 12',
      '## Week 12',
      'Décima segunda jornada',
      'Regular Season - 12',
    ],
    ...[
      'Campeonato Distrital - Jornada 12',
      'Série A - Zona Norte - 12.ª jornada',
      'Jornada 12 - Campeonato Distrital - Série A',
    ],
    ...['Olá! Aqui vão os resultados da jornada 12', '1.ª Divisão, jornada 12', 'Divisão 1 Jornada 12'],
  ])('%s', async (heading) => {
    expect(await summary(`Jornada 1\nAçude 0-0 Foz\n${heading}\nValverde 2-1 Foz`)).toMatchObject({
      found: ['R1 Açude <0-0> Foz', 'R12 Valverde <2-1> Foz'],
      skipped: [],
    });
  });

  test('a round may share its line with matches', async () => {
    expect(
      await found('Jornada 3: Valverde 2-1 Foz; Açude 0-0 Ponte\nMonte 1-1 Carvalhal, Feira 4-0 Várzea'),
    ).toEqual([
      'R3 Valverde <2-1> Foz',
      'R3 Açude <0-0> Ponte',
      'R3 Monte <1-1> Carvalhal',
      'R3 Feira <4-0> Várzea',
    ]);
  });

  test('a round after a match is that match’s alone', async () => {
    expect(await found('Jornada 7\nValverde 2-1 Foz (em atraso da 3.ª jornada)\nAçude 0-0 Ponte')).toEqual([
      'R3 Valverde <2-1> Foz',
      'R7 Açude <0-0> Ponte',
    ]);
  });

  test.each([
    ['Jogo em atraso da 3.ª jornada: Valverde 2-1 Foz', 'R3 Valverde <2-1> Foz'],
    ['Jogo em atraso: Valverde 2-1 Foz', 'Valverde <2-1> Foz'],
    ['Próximo jogo: Valverde x Foz, 15h', '15:00 Valverde <scheduled> Foz'],
  ])('so is the one in "%s"', async (line, match) => {
    expect(await found(`Jornada 7\n${line}\nAçude 0-0 Ponte`)).toEqual([match, 'R7 Açude <0-0> Ponte']);
  });

  test.each(['Resultados do fim de semana 26 de setembro', 'Jornada 27 de setembro'])(
    '"%s" names no round',
    async (line) => {
      expect(await found(`${line}\nAçude 0-0 Ponte`)).toEqual(['Açude <0-0> Ponte']);
    },
  );

  test('a round named in passing changes nothing', async () => {
    expect(await found('Jornada 7\nValverde 2-1 Foz\nNa jornada 8 jogamos em casa\nAçude 0-0 Ponte')).toEqual(
      ['R7 Valverde <2-1> Foz', 'R7 Açude <0-0> Ponte'],
    );
  });

  test('matches under "Próxima jornada" are not in the round before', async () => {
    expect(
      await found('Jornada 7\nValverde 2-1 Foz\n\nPróxima jornada:\nFoz - Açude\nPonte - Valverde'),
    ).toEqual(['R7 Valverde <2-1> Foz', 'Foz <scheduled> Açude', 'Ponte <scheduled> Valverde']);
  });

  test('a round past the limit is named', async () => {
    expect((await summary('Jornada 1000\nValverde 2-1 Foz')).skipped).toEqual(['2 bad-round']);
  });
});

describe('dates', () => {
  test.each([
    ...['Domingo, 27 de setembro de 2026', '27/09/2026', '27.9.26', '2026-09-27', '27-set-2026', '[Sep 27]'],
    ...[
      'Sunday 27th September',
      'Sun Sep 27 2026',
      '[Dom, 27/Setembro]',
      'Jogos de domingo, 27/09:',
      '📅 27.09.',
    ],
  ])('%s', async (heading) => {
    expect(await found(`${heading}\nValverde 2-1 Foz`)).toEqual(['2026-09-27 Valverde <2-1> Foz']);
  });

  test('a season without years runs through New Year, and its results are never in the future', async () => {
    expect(await summary('15/11\nValverde 2-1 Foz\n10/01\nFoz 0-0 Açude')).toMatchObject({
      found: ['2025-11-15 Valverde <2-1> Foz', '2026-01-10 Foz <0-0> Açude'],
      notes: ['year-assumed'],
    });
  });

  test('a title gives the years', async () => {
    expect(
      await found('= Liga 2019/20\nRound 1 [Aug 9]\nValverde 2-1 Foz\nRound 2 [Feb 29]\nFoz 0-0 Açude'),
    ).toEqual(['R1 2019-08-09 Valverde <2-1> Foz', 'R2 2020-02-29 Foz <0-0> Açude']);
  });

  test('a date does not outlive its round', async () => {
    expect(await found('Jornada 1 - 20/09/2026\nValverde 2-1 Foz\nJornada 2\nFoz 0-0 Açude')).toEqual([
      'R1 2026-09-20 Valverde <2-1> Foz',
      'R2 Foz <0-0> Açude',
    ]);
  });

  test('an impossible date costs the date, not the result', async () => {
    const { value } = await read('31/02/2026 Valverde 2-1 Foz');
    expect(value.results.matches).toMatchObject([{ date: null, score: [2, 1] }]);
    expect(value.notes).toEqual([{ code: 'date-dropped', lines: [1] }]);
  });
});

describe('lists', () => {
  test('numbering is not part of a name', async () => {
    expect(await found('1. Valverde 2-1 Foz\n2. 1.º de Maio 0-0 Açude')).toEqual([
      'Valverde <2-1> Foz',
      '1.º de Maio <0-0> Açude',
    ]);
  });

  test('a blank match among results is unplayed', async () => {
    expect(await found('Valverde 2-1 Foz\nMonte - Feira\nAçude 0-0 Ponte')).toContain(
      'Monte <scheduled> Feira',
    );
  });

  test('an odd name is a club once it has played at home and away', async () => {
    expect(await found('Valverde 0-0 Foz\nHoje não dá 2-1 Foz\nValverde 3-0 Hoje não dá')).toHaveLength(3);
  });

  test('scorers are not fixtures', async () => {
    const text = 'CF Valverde 2-1 GD Foz\nMarcadores:\nAvançado Um - CF Valverde\nMédio Dois - GD Foz';
    expect(await found(text)).toEqual(['CF Valverde <2-1> GD Foz']);
  });

  test.each(['Folga: Monte', 'Descansa o Monte', 'Monte - folga', 'Monte (isento)', 'Bye: Monte'])(
    '%s',
    async (line) => {
      expect((await read(`Valverde 2-1 Foz\n${line}`)).value.results.resting).toEqual(['Monte']);
    },
  );
});

describe('a results page that copies as one item a line', () => {
  test.each([
    'Valverde|2-1|Foz|Açude|0-3|Ponte',
    'Valverde|2|-|1|Foz|Açude|0|x|3|Ponte',
    'Valverde|Valverde|Foz|Foz|2|1|Açude|Açude|Ponte|Ponte|0|3',
    'Valverde|2|Foz|1|Açude|0|Ponte|3',
    'Terminado|Valverde|2|Foz|1|Terminado|Açude|0|Ponte|3',
  ])('%s', async (items) => {
    expect(await found(`Jornada 4|${items}`.replaceAll('|', '\n'))).toEqual([
      'R4 Valverde <2-1> Foz',
      'R4 Açude <0-3> Ponte',
    ]);
  });
});

test.each([
  '07/11 15:00|Valverde|Foz|08/11 16:00|Açude|Ponte',
  '07/11|Valverde|15:00|Foz|08/11|Açude|16:00|Ponte',
  'Valverde|x|Foz|07/11|15:00|Açude|x|Ponte|08/11|16:00',
])('stacked fixtures keep their own dates: %s', async (items) => {
  expect(await found(items.replaceAll('|', '\n'))).toEqual([
    '2026-11-07 15:00 Valverde <scheduled> Foz',
    '2026-11-08 16:00 Açude <scheduled> Ponte',
  ]);
});

describe('published formats', () => {
  test('openfootball text', async () => {
    const text = `= Liga do Vale 2022/23
# Teams      4

▪ Matchday 1
  Sat Aug 6 2022
    14:00  CF Valverde             v GD Foz               0-1 (0-1)
           UD Açude                v SC Ponte B           3-1
  Sun Jan 8
           GD Foz                  v UD Açude`;
    expect(await summary(text)).toEqual({
      found: [
        'R1 2022-08-06 14:00 CF Valverde <0-1> GD Foz',
        'R1 2022-08-06 14:00 UD Açude <3-1> SC Ponte B',
        'R1 2023-01-08 GD Foz <scheduled> UD Açude',
      ],
      skipped: [],
      notes: [],
    });
    expect((await read(text)).value.results.title).toBe('Liga do Vale 2022/23');
  });

  test('RSSSF, with its table, scorers, a replay and a note that runs on', async () => {
    const text = `Vale 2016

 1.Valverde       3   2  0  1   6- 2   6  Champions
 2.Foz            3   1  0  2   2- 6   3  [P]

Round 1
[May 14]
Valverde     awd Foz        [awarded 3-0; abandoned at 0-1
Açude        4-0 Ponte       in a storm]
  [Nove 12, Dez 45]
Monte        abd Feira      [abandoned at 0-0]
[May 17,18]
Monte        2-2 Feira      [replay]`;
    expect(await summary(text)).toMatchObject({
      found: [
        'R1 2016-05-14 Valverde <awarded 3-0> Foz',
        'R1 2016-05-14 Açude <4-0> Ponte',
        'R1 Monte <2-2> Feira',
      ],
    });
    expect((await read(text)).value.sections).toMatchObject([{ table: { records: { length: 2 } } }]);
  });

  test.each([
    {
      matches: [
        {
          round: 'Matchday 2',
          date: '2024-08-09',
          team1: 'Valverde',
          team2: 'Foz',
          score: { ht: [0, 0], ft: [2, 1] },
        },
      ],
    },
    { matches: [{ round: '2. Round', date: '2024-08-09', team1: 'Valverde', team2: 'Foz', score: [2, 1] }] },
    {
      rounds: [
        {
          name: 'Jornada 2',
          matches: [
            { date: '2024-08-09', team1: { name: 'Valverde' }, team2: { name: 'Foz' }, score1: 2, score2: 1 },
          ],
        },
      ],
    },
  ])('openfootball JSON %#', async (json) => {
    expect(await found(JSON.stringify(json))).toEqual(['R2 2024-08-09 Valverde <2-1> Foz']);
  });

  test('JSON matches without a score are unplayed', async () => {
    const match = { team1: 'Valverde', team2: 'Foz', score: {} };
    expect(
      await summary(JSON.stringify({ matches: [match, { ...match, status: 'postponed' }, 7] })),
    ).toMatchObject({
      found: ['Valverde <scheduled> Foz', 'Valverde <postponed> Foz'],
      skipped: ['3 not-a-result'],
    });
  });
});
