import { expect, test } from 'vitest';
import { fileName } from '../../../src/formats/export/file-name';

test.each([
  ['3.ª Divisão 2026/27', '3.ª Divisão 2026-27.liga'],
  ['../../a:b*?"<>|', 'a-b.liga'],
  ['Liga\u202egpj. ', 'Ligagpj.liga'],
  ['CON', 'salao-CON.liga'],
  ['???', 'salao.liga'],
  ['⚽'.repeat(100), `${'⚽'.repeat(60)}.liga`],
])('%j is saved as %j', (text, name) => {
  expect(fileName(text, 'liga')).toBe(name);
});
