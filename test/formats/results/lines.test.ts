import { describe, expect, test } from 'vitest';
import { found, summary } from './summary';

describe('a result', () => {
  test.each([
    'Valverde 2-1 São Brás',
    'Valverde 2 - 1 São Brás',
    'Valverde 2 x 1 São Brás',
    'Valverde 2X1 São Brás',
    'Valverde 2×1 São Brás',
    'Valverde 2:1 São Brás',
    'Valverde 2 : 1 São Brás',
    'Valverde 2—1 São Brás.',
    'Valverde (2) x (1) São Brás',
    'Valverde (2-1) São Brás',
    'Valverde - São Brás 2-1',
    'Valverde - São Brás, 2-1',
    'Valverde - São Brás: 2 - 1',
    'Valverde – São Brás (2-1)',
    'Valverde x São Brás 2x1',
    'Valverde vs. São Brás = 2-1',
    'Valverde-São Brás, 2-1',
    'Valverde - São Brás ........ 2-1',
    'Valverde      São Brás      2-1',
    '2-1 Valverde v São Brás',
    'Valverde\t2\t1\tSão Brás',
    'Valverde\t2\t-\t1\tSão Brás',
    '| Valverde | 2-1 | São Brás |',
    '• Valverde 2-1 São Brás',
    '- Valverde 2-1 São Brás;',
    '3) Valverde 2-1 São Brás',
    'Jogo 3: Valverde 2-1 São Brás',
    'Resultado final: Valverde 2-1 São Brás',
    '⚽ *Valverde* 2-1 _São Brás_ 👏🏽🇵🇹',
    'Valverde 2️⃣✖️1️⃣ São Brás',
    'Valverde 2 🆚 1 São Brás',
    'Valverde\u00a02-1\u00a0São  Brás',
    '[27/09/26, 18:32:11] Tesouraria: Valverde 2-1 São Brás',
    '[18:32, 27/09/2026] +351 900 000 000: Valverde 2-1 São Brás',
    '27/09/2026, 18:32 - Direção: Valverde 2-1 São Brás',
    '9/27/26, 6:32\u202fPM - Club: Valverde 2-1 São Brás',
    'Valverde 2-1 São Brás <Esta mensagem foi editada>',
    'Valverde (3.º) 2-1 São Brás (10.º)',
    'Valverde 2-1 São Brás   # a comment',
    'Valverde 2-1 (1-0) São Brás',
    'Valverde 2-1 São Brás (1-0 ao intervalo)',
    'Valverde 2-1 São Brás (int. 0-1)',
    'Valverde 2-1 São Brás (HT 0-1)',
    'Valverde v São Brás 2-1 (0-1)',
    'Valverde 2-1 a.e.t. (1-1, 0-0) São Brás',
    'Valverde 2-1 São Brás (golos aos 12 e 80)',
    'Valverde 2-1 São Brás, grande jogo!',
    'Valverde 2-1 São Brás [postponed from Sep 10]',
    'Valverde abd São Brás [abandoned at 2-1 in 88m; result stood]',
  ])('%s', async (line) => {
    expect(await found(line)).toEqual(['Valverde <2-1> São Brás']);
  });

  test.each([
    'CF Valverde 2 GD São Brás 1',
    'CF Valverde 2 - GD São Brás 1',
    'CF Valverde, 2 - GD São Brás, 1',
    'CF Valverde 2, GD São Brás 1',
    'CF Valverde 2 x GD São Brás 1',
    'CF Valverde 2 a 1 GD São Brás',
  ])('%s', async (line) => {
    expect(await found(line)).toEqual(['CF Valverde <2-1> GD São Brás']);
  });
});

describe('names keep their digits, hyphens and small words', () => {
  const names = [
    ...[
      '1.º de Maio',
      '1º Dezembro',
      'Os 11 Esperanças',
      'Estrela 1947',
      '9 de Abril',
      'XV de Novembro',
      'Valverde B',
    ],
    ...[
      'Valverde Sub-23',
      'B-SAD',
      'Beira-Mar',
      'Beira Mar',
      'Atlético/MG',
      'Botafogo (SP)',
      '1. FC Açude',
      'A-dos-Francos',
    ],
    ...[
      'Sp. Pinheiral',
      'Valverde F.C.',
      'Quinta do Conde',
      'Campo Grande',
      'Entre-os-Rios',
      'Sem Fronteiras',
      'Boa Hora',
    ],
    ...[
      'Sheffield Wednesday',
      'Brighton & Hove',
      'CF "Os Leões"',
      'Vila do Pará',
      'Valverde A',
      'Dom Bosco',
      'Schalke 04',
    ],
  ];
  test.each(names)('%s', async (name) => {
    expect(await found(`${name} 2-1 Carvalhal`)).toEqual([`${name} <2-1> Carvalhal`]);
    expect(await found(`Carvalhal 0 x 3 ${name}`)).toEqual([`Carvalhal <0-3> ${name}`]);
    expect(await found(`${name} - Carvalhal, 2-1`)).toEqual([`${name} <2-1> Carvalhal`]);
    expect(await found(`Carvalhal - ${name} 2-1`)).toEqual([`Carvalhal <2-1> ${name}`]);
    expect(await found(`15:00 ${name} x Carvalhal`, [name])).toEqual([`15:00 ${name} <scheduled> Carvalhal`]);
    expect(await found(`Carvalhal 4 ${name} 0`, [name, 'Carvalhal'])).toEqual([`Carvalhal <4-0> ${name}`]);
  });
});

describe('a fixture, or a match that went wrong', () => {
  test.each([
    ['Valverde x São Brás', 'Valverde <scheduled> São Brás'],
    ['CF Valverde - GD São Brás', 'CF Valverde <scheduled> GD São Brás'],
    ['Clube 1 - Clube 2', 'Clube 1 <scheduled> Clube 2'],
    ['Valverde 2-1 Foz Estádio da Feira', 'Valverde <2-1> Foz @ Estádio da Feira'],
    ['Valverde 15:00 São Brás', '15:00 Valverde <scheduled> São Brás'],
    ['Valverde - São Brás 15:00', '15:00 Valverde <scheduled> São Brás'],
    ['Valverde - São Brás, às 15h', '15:00 Valverde <scheduled> São Brás'],
    ['Valverde v São Brás, 3pm', '15:00 Valverde <scheduled> São Brás'],
    ['9h30 Valverde - São Brás', '09:30 Valverde <scheduled> São Brás'],
    ['Dom, 04/10, 15h00: Valverde - São Brás', '2026-10-04 15:00 Valverde <scheduled> São Brás'],
    ['Valverde x São Brás - domingo, 4 de outubro, 15h30', '2026-10-04 15:30 Valverde <scheduled> São Brás'],
    ['Valverde - São Brás (4 out, 16:00)', '2026-10-04 16:00 Valverde <scheduled> São Brás'],
    ['27-09-2026 Valverde 2-1 São Brás', '2026-09-27 Valverde <2-1> São Brás'],
    ['Valverde - São Brás, 15h, Campo da Feira', '15:00 Valverde <scheduled> São Brás @ Campo da Feira'],
    ['Valverde - São Brás, Campo da Feira, 15h', '15:00 Valverde <scheduled> São Brás @ Campo da Feira'],
    ['Valverde 2-1 São Brás @ Feira Velha', 'Valverde <2-1> São Brás @ Feira Velha'],
    ['Valverde - São Brás (adiado)', 'Valverde <postponed> São Brás'],
    ['Valverde - São Brás ADIADO', 'Valverde <postponed> São Brás'],
    ['Valverde adiado São Brás', 'Valverde <postponed> São Brás'],
    ['Valverde P-P São Brás', 'Valverde <postponed> São Brás'],
    ['Adiado: Valverde - São Brás', 'Valverde <postponed> São Brás'],
    ['Valverde x São Brás adiado para 18/10', '2026-10-18 Valverde <postponed> São Brás'],
    ['Valverde x São Brás - jogo adiado devido ao mau tempo', 'Valverde <postponed> São Brás'],
    ['Valverde 1-0 São Brás (interrompido)', 'Valverde <postponed> São Brás'],
    ['Valverde 3-0 São Brás (falta de comparência)', 'Valverde <awarded 3-0> São Brás'],
    ['Valverde 0x3 São Brás W.O.', 'Valverde <awarded 0-3> São Brás'],
    ['Valverde awd São Brás [awarded 0-3; originally 2-1]', 'Valverde <awarded 0-3> São Brás'],
    ['Valverde awd São Brás [awarded 3-0 to São Brás]', 'Valverde <awarded 0-3> São Brás'],
    ['Valverde - São Brás (W.O. duplo)', 'Valverde <both-forfeit> São Brás'],
    ['Valverde 1 (4) x (3) 1 São Brás', 'Valverde <1-1> São Brás'],
    ['Valverde 15-0 São Brás', 'Valverde <15-0> São Brás'],
    ['valverde 2-1 são brás', 'valverde <2-1> são brás'],
  ])('%s', async (line, match) => {
    expect(await found(line)).toEqual([match]);
  });
});

describe('a line that must not be guessed at', () => {
  test.each([
    ['Valverde 100-1 São Brás', 'impossible-score'],
    ['Valverde 2-1 VALVERDE', 'same-club'],
    ['Valverde 1-0 São Brás (intervalo)', 'unfinished'],
    ["Valverde 1-0 São Brás 67'", 'unfinished'],
    ['Intervalo: Valverde 1-0 São Brás', 'unfinished'],
    ['Valverde 10:11 São Brás', 'ambiguous'],
    ['Valverde 2-1 São Brás?', 'ambiguous'],
    ['Valverde 2-1 São Brás (adiado)', 'ambiguous'],
    ['Valverde 2-1 São Brás 0-0 Carvalhal', 'ambiguous'],
    ['Valverde - São Brás (W.O.)', 'ambiguous'],
    ['CF Valverde 2 - GD São Brás', 'ambiguous'],
    ['CF Valverde 2- GD São Brás', 'ambiguous'],
    ['CF Valverde 2-? GD São Brás', 'ambiguous'],
    ['CF Valverde -1-2 GD São Brás', 'ambiguous'],
    ['CF Valverde 2,5-1 GD São Brás', 'ambiguous'],
    ['CF Valverde 2-1', 'ambiguous'],
    ['~Valverde 2-1 São Brás~', 'ambiguous'],
    ['Beira-Mar-Valverde, 2-1', 'ambiguous'],
  ])('%s', async (line, reason) => {
    expect(await summary(line)).toMatchObject({ found: [], skipped: [`1 ${reason}`] });
  });

  test("is settled by the league's clubs", async () => {
    const clubs = ['Beira-Mar', 'Valverde', 'Os 11', 'Vamos Ganhar Hoje'];
    expect(
      await found('Beira-Mar-Valverde, 2-1\nvalverde beira mar 0-4\nOs 11 - Vamos Ganhar Hoje', clubs),
    ).toEqual([
      'Beira-Mar <2-1> Valverde',
      'valverde <0-4> beira mar',
      'Os 11 <scheduled> Vamos Ganhar Hoje',
    ]);
  });
});

describe('talk is never a match', () => {
  test.each([
    'Boa noite - Resultados',
    'Bom dia a todos - segue a lista',
    'Campeonato Distrital - Série A',
    'Obrigado - A Direção',
    'Associação de Futebol - Conselho Técnico',
    'Ganhámos 2-1 ao Valverde',
    'GANHAMOS 2-1 AO VALVERDE',
    'O Valverde brilhou 3-0 diante do Carvalhal',
    'Parabéns pelo 3-0 Malta',
    'estava 1-0 quando saí',
    'foi 2 a 1 para nós',
    'We won 2-1 at Valverde',
    'Treino 19:00 - 20:30',
    'Jantar - Sede, 20h',
    'Boa! 3-0 Valverde',
    'Valverde 3-0 Sábado',
    '# Valverde 3-0 Foz',
    'Sábado - Domingo',
    'Bifanas 2 Sumos 3',
    'Rifas 2 x 5 euros',
    'Tática 4-4-2 Sempre',
    'Ligar 21-345 Secretaria',
    'Aberto 9-18 Dias Úteis',
    'https://example.org/2-1/resultados',
    '27/09/2026, 18:32 - Tesouraria saiu',
    '<Multimédia omitido>',
    'Folga para todos amanhã',
  ])('%s', async (line) => {
    expect(await found(line)).toEqual([]);
    const message = `CF Valverde 2-1 GD São Brás\nUD Carvalhal 0-0 SC Pinheiral\n${line}`;
    expect(await found(message)).toHaveLength(2);
  });
});
