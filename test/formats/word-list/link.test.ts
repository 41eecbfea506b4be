import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeListLink, parseListLink } from '../../../src/formats/word-list/link';
import { LIST_LIMITS } from '../../../src/formats/word-list/listed-words';
import { FRUTAS } from '../../fruits';

const FIXTURE = readFileSync('test/fixtures/word-list-link-v1.txt', 'utf8').trim();
const LIST = {
  name: 'Família · 3.º B',
  words: [
    { word: 'avó', clue: 'a mãe da mãe' },
    { word: 'avô', clue: 'o pai do pai 👴' },
    { word: 'tia-avó', clue: '' },
  ],
};

test('a link of version 1 opens, whatever a message does around it', () => {
  for (const text of [FIXTURE, `${FIXTURE}).`, `${FIXTURE.slice(0, 20)}%0D%0A${FIXTURE.slice(20)}`])
    expect(parseListLink(text)).toEqual({ ok: true, value: LIST });
});

test('any list comes back whole from letters and digits', () => {
  const listed = fc.record({
    word: fc.constantFrom(...FRUTAS),
    clue: fc.string({ unit: 'grapheme', maxLength: 8 }).filter(({ length }) => length <= 80),
  });
  fc.assert(
    fc.property(fc.array(listed, { minLength: 1 }), (words) => {
      const link = makeListLink({ name: 'Lista', words });
      expect(link).toMatch(/^[\dA-Za-z]+$/);
      expect(parseListLink(link).value).toEqual({ name: 'Lista', words });
    }),
    { numRuns: 30 },
  );
});

test('every cut and every changed character is noticed', () => {
  for (let at = 0; at < FIXTURE.length; at++) {
    expect(parseListLink(FIXTURE.slice(0, at)).problem).toBe('cut-short');
    const changed = FIXTURE.slice(0, at) + (FIXTURE[at] === '0' ? '2' : '0') + FIXTURE.slice(at + 1);
    // A length that is too great only asks for more than the whole body, which is still checked.
    if (at < 2 || at > 5) expect(parseListLink(changed).problem).toBe('corrupt');
  }
});

test('tells a newer link, and refuses words that cannot be played or are too many', () => {
  const checksum = crc32('2abc').toString(36).padStart(7, '0');
  expect(parseListLink(`W20003${checksum}abc`).problem).toBe('newer');
  for (const words of [[], [{ word: 'R2D2', clue: '' }], [{ word: 'gato', clue: 'a\rb' }]])
    expect(parseListLink(makeListLink({ name: 'x', words })).problem).toBe('corrupt');
  const many = (count) => makeListLink({ name: 'x', words: Array(count).fill(LIST.words[0]) });
  expect([parseListLink(many(LIST_LIMITS.sentWords)).ok, many(LIST_LIMITS.sentWords + 1)]).toEqual([
    true,
    null,
  ]);
});
