import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/language';
import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { writeLog } from '../../../src/formats/log/write';
import { fixture } from '../../fixture';
import { found, read } from '../results/summary';
import { smallSeason } from './small-season';

const stored = (language) => fixture(`v1/log-${language}.txt`, 'utf8');
const log = stored('pt-PT');
const whole = { ok: true, value: { kind: 'log', league: smallSeason, skipped: [], notes: [] } };

test.each(LANGUAGES)('a version 1 log in %s opens', async (language) => {
  expect(await read(stored(language))).toEqual(whole);
});

test('an ordinary league’s log is little more than its results', () => {
  const league = {
    ...createLeague('a', 'Liga do Vale', ['União da Várzea', 'GD São Brás', 'CF Valverde']),
    matches: [{ ...UNSCHEDULED, round: 3, home: 0, away: 1, status: 'played', score: [2, 1] }],
  };
  expect(writeLog(league, 'pt-PT').replace(/; \w{20,30}\n/, '; CODE\n')).toBe(`Liga do Vale
Salão: registo de resultados, formato 2

Jornada 3
União da Várzea 2-1 GD São Brás

Clubes: União da Várzea; GD São Brás; CF Valverde
Identidade da liga, a não alterar: a; CODE
Fim do registo
`);
});

test.each([
  ['CRLF and a byte-order mark', Buffer.from(`\ufeff${log.replaceAll('\n', '\r\n')}`)],
  ['Windows-1252', Buffer.from(log, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${log}`, 'utf16le')],
  ['decomposed accents', Buffer.from(log.normalize('NFD'))],
  ['stray spaces and blank lines', Buffer.from(log.replaceAll('\n', ' \n\n\t').replaceAll(' ', '  '))],
])('a log saved with %s is the same league', async (_, bytes) => {
  expect(await read(bytes)).toEqual(whole);
});

test('a log cut at any byte after its heading says so', async () => {
  const bytes = Buffer.from(log);
  for (let length = bytes.indexOf('formato 1') + 9; length < bytes.length - 1; length++) {
    expect((await read(bytes.subarray(0, length))).problem, `${length} bytes`).toEqual({
      code: 'log-cut-short',
    });
  }
});

test('a newer log is refused', async () => {
  expect((await read(log.replace('formato 1', 'formato 3'))).problem).toEqual({ code: 'newer-log' });
});

test('rounds copied out of a log read as ordinary results', async () => {
  expect(await found(log.slice(log.indexOf('Jornada 3'), log.indexOf('Classificação')))).toEqual([
    'R3 2026-09-20 União da Várzea <2-1> GD São Brás',
    'R3 2026-09-20 1.º de Maio <awarded 0-5> Estrela 1947',
    'R4 GD São Brás <postponed> 1.º de Maio',
    'R4 Estrela 1947 <both-forfeit> CF Valverde (B)',
    'R5 2026-10-04 15:00 1.º de Maio <scheduled> União da Várzea @ Campo da Feira',
    'R5 2026-10-05 Estrela 1947 <scheduled> GD São Brás',
  ]);
});

describe('edited by hand', () => {
  const edited = async (text) => (await read(text)).value;

  test('a round appended in any spelling is added', async () => {
    const { league, skipped, notes } = await edited(
      `${log}\n6ª jornada\nuniao da varzea 3 x 0 Estrela 1947\nAté domingo - boa semana`,
    );
    expect(league.matches.slice(6)).toMatchObject([{ round: 6, home: 0, away: 3, score: [3, 0] }]);
    expect(skipped).toMatchObject([{ text: 'Até domingo - boa semana', reason: 'not-a-result' }]);
    expect(notes).toEqual([]);
  });

  test('a result appended with no round fills its fixture, or else starts where there is room', async () => {
    const { league, notes } = await edited(
      `${log}1.º de Maio 1-1 União da Várzea\nGD São Brás 0-2 União da Várzea`,
    );
    expect(league.matches[4]).toEqual({ ...smallSeason.matches[4], status: 'played', score: [1, 1] });
    expect(league.matches[6]).toMatchObject({ round: 6, home: 1, away: 0 });
    expect(notes).toMatchObject([{ code: 'round-assumed' }]);
  });

  test('a score typed into a postponed match plays it', async () => {
    const { league } = await edited(log.replace('GD São Brás - 1.º', 'GD São Brás 4-4 1.º'));
    expect(league.matches[2]).toMatchObject({ round: 4, status: 'played', score: [4, 4] });
  });

  test('a new club is added and named', async () => {
    const { league, notes } = await edited(`${log}Jornada 6\nUD Carvalhal 1-0 GD São Brás`);
    expect(league.clubs[6].name).toBe('UD Carvalhal');
    expect(notes).toEqual([{ code: 'clubs-added', clubs: ['UD Carvalhal'] }]);
  });

  test('a second result for a match, or a setting that makes no sense, is skipped', async () => {
    const { league, skipped } = await edited(
      `${log}Jornada 3\nUnião da Várzea 0-9 GD São Brás\nVoltas: muitas`,
    );
    expect(league).toEqual(smallSeason);
    expect(skipped.map(({ reason }) => reason)).toEqual(['repeated', 'ambiguous']);
  });
});
