import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClubList } from '../../src/formats/club-list';

const CLUBS = ['1.º de Maio', '11 Esperanças', 'Beira-Mar'];

test.each([
  '1.º de Maio\n11 Esperanças\nBeira-Mar',
  '\ufeff 1.º de Maio \r\n\r\n11  Esperanças\r\nBeira-Mar\r\n',
  '1. 1.º de Maio\n2) 11 Esperanças\n3 - Beira-Mar',
  '1\t1.º de Maio\n2\t11 Esperanças\n3\tBeira-Mar',
  '- 1.º de Maio\n• 11 Esperanças\n* Beira-Mar',
  '1.º de Maio, 11 Esperanças; Beira-Mar',
  '1.º de Maio,\n11 Esperanças,\nBeira-Mar',
])('reads %j', (text) => {
  expect(parseClubList(text).value).toEqual(CLUBS);
});

test.each([
  ['Foz', { code: 'too-few' }],
  ['Várzea\nFoz\nVARZEA', { code: 'repeated', name: 'VARZEA' }],
  [`Foz\n${'x'.repeat(101)}`, { code: 'too-long', name: `${'x'.repeat(30)}…` }],
  [Array.from({ length: 251 }, (_, index) => `Club ${index}`).join('\n'), { code: 'too-many' }],
])('refuses list %#', (text, problem) => {
  expect(parseClubList(text).problem).toEqual(problem);
});

test('any text gives names or a coded problem', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (lines) => {
      const parsed = parseClubList(lines.join('\n'));
      expect(parsed.ok ? parsed.value.every((name) => name.trim() !== '') : 'code' in parsed.problem).toBe(
        true,
      );
    }),
  );
});
