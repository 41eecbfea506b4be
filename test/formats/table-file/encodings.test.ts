import { expect, it } from 'vitest';
import { ENCODINGS } from '../../../src/core/league/table-layout';
import { decodeName, encodeName, guessEncoding } from '../../../src/formats/table-file/encodings';

it('writes ã as each encoding does', () => {
  expect(ENCODINGS.map((encoding) => [...encodeName('ã', encoding).value])).toEqual([
    [0xe3],
    [0xc6],
    [0x84],
    [0xc3, 0xa3],
  ]);
});

it.each(ENCODINGS)('recognises %s', (encoding) => {
  for (const names of [['União', 'Graça', 'Leões'], ['UNIÃO', 'SÃO BRÁS'], ['Vila Chã']]) {
    const bytes = names.map((name) => encodeName(name, encoding).value);
    expect(guessEncoding(bytes)).toEqual({ encoding, sure: true });
  }
});

it.each(['Eiras – B', 'Os “Azuis”', 'D’Ouro', 'Västra', 'Malmö', '1.° de Maio', 'España'])(
  'keeps %s in Windows-1252',
  (name) => {
    expect(guessEncoding([encodeName(name, 'windows-1252').value]).encoding).toBe('windows-1252');
  },
);

it('drops half a character at the end of a cut UTF-8 name', () => {
  expect(decodeName(new TextEncoder().encode('São Simã').subarray(0, -1), 'utf-8')).toBe('São Sim');
});
