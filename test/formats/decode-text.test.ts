import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode-text';

test.each([
  ['nothing', ''],
  ['one accent, at the very end', 'pera\nromã'],
  ['one accent in common words', 'é de que se de que os de que as'],
  ['a first accent far down', `${'banana\n'.repeat(9000)}maçã\n`],
])('reads %s in every encoding', (_, text) => {
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, 'latin1'),
    utf16(),
    utf16().swap16(),
  ];
  expect(files.map(decodeText)).toEqual(files.map(() => text));
});

test('reads the characters that Windows-1252 adds to Latin-1', () => {
  expect(decodeText(Buffer.from('\x93A\x94 2\x961 d\x92El 5\x80', 'latin1'))).toBe('“A” 2–1 d’El 5€');
});
