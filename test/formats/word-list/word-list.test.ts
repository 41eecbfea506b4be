import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { wordProblem } from '../../../src/core/hangman/game';
import { rowsOfWorkbook } from '../../../src/formats/word-list/structured';
import { LIST_LIMITS, readWordList } from '../../../src/formats/word-list/word-list';

function read(content, layout) {
  const steps = readWordList(Buffer.from(content), layout);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

const wordsOf = (content, layout) => read(content, layout).value.words.map(({ word }) => word);
const PLAIN = 'maçã\nfruta-pão\nnoz pecã\n';

test.each([
  ['UTF-8 with a mark', `\ufeff${PLAIN}`],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(PLAIN, 'latin1')],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['old line ends and stray spaces', ' maçã \r\rfruta-pão\t\r\nnoz\u00a0 pecã\r\n\x1a'],
  ['a count on top', `3\n${PLAIN}`],
  ['a title', `Lista de frutas\n\n${PLAIN}`],
  ['a header', `Fruta\n${PLAIN}`],
  ['headings and comments', '# A minha lista\nDoces:\nmaçã\n-----\nF\nfruta-pão\n// fim\nnoz pecã'],
  ['numbers', 'Para a festa\n1. maçã\n2) fruta-pão\n03 - noz pecã'],
  ['numbers without stops', '1 maçã\n2\tfruta-pão\n3.º noz pecã'],
  ['letters', 'a) maçã\nb) fruta-pão\nc. noz pecã'],
  ['bullets', '• maçã;\n- fruta-pão;\n* noz pecã.'],
  ['bullets from Word', '\uf0b7\tmaçã\n\uf0b7\tfruta-pão\n\uf0b7\tnoz pecã'],
  ['pictures and emphasis', '🍎 maçã\n**fruta-pão**\n- [x] noz pecã 🥜'],
  ['one line', 'maçã, fruta-pão, noz pecã.'],
  ['uneven lines', 'maçã; fruta-pão\nnoz pecã'],
  ['a group', 'Frutas: maçã, fruta-pão, noz pecã'],
  ['JSON', JSON.stringify(['maçã', 'fruta-pão', 'noz pecã'])],
  ['indented JSON', JSON.stringify(['maçã', 'fruta-pão', 'noz pecã'], null, 2)],
  ['dashes before clues', 'maçã - Frutas - red\nfruta-pão - Frutas - big\nnoz pecã'],
  ['clues in brackets', 'maçã (doce, rija)\nfruta-pão (grande)\nnoz pecã'],
  ['a table', 'maçã;doce\nfruta-pão;grande, verde\nnoz pecã;seca'],
  ['a title over a table with no header', 'Festa;\nmaçã;doce\nfruta-pão;grande\nnoz pecã;seca'],
  ['a line break in a cell', 'maçã;"doce\ne rija"\nfruta-pão;grande\nnoz pecã;seca'],
  ['a code fence', `\`\`\`text\n${PLAIN}\`\`\``],
  ['a quoted table', 'word,hint\n"maçã","doce, rija"\n"fruta-pão",""\n"noz pecã","seca"'],
  [
    'a table under a title',
    'sep=;\nFesta;;\nN.º;Dica;Palavra\n1;doce;maçã\n2;;fruta-pão\n3;seca;noz pecã\n4;azeda;\n;;',
  ],
  [
    'a Markdown table',
    '| Palavra | Dica |\n|---|---|\n| maçã | doce |\n| fruta-pão | grande |\n| noz pecã | seca |',
  ],
])('reads %s', (_, content) => {
  expect(wordsOf(content)).toEqual(['maçã', 'fruta-pão', 'noz pecã']);
});

test('refuses UTF-16 without its mark', () => {
  expect(read(Buffer.from(PLAIN, 'utf16le')).problem).toBe('not-text');
});

test('keeps the clues', () => {
  expect(
    read('gato - Animais - mia\ncão (ladra)\nrato: rói, foge').value.words.map(({ clue }) => clue),
  ).toEqual(['Animais · mia', 'ladra', 'rói, foge']);
});

test('says how it read lines of several cells, and can be told otherwise', () => {
  const text = 'gato, cão\nrato, pato';
  expect([read(text).value.layout, read(PLAIN).value.layout]).toEqual(['clues', null]);
  expect(wordsOf(text, 'words')).toEqual(['gato', 'cão', 'rato', 'pato']);
});

test('splits one long line at its spaces', () => {
  expect(wordsOf('banana laranja morango melancia cereja abacate')).toHaveLength(6);
});

test('reports each line that it skips', () => {
  const { skipped, skippedCount } = read(`Doces:\nmaçã\n\nMACA\nx\nR2D2\n37\n${'a'.repeat(41)}`).value;
  expect(skipped.map(({ line, why }) => `${line} ${why}`)).toEqual([
    '1 heading',
    '4 repeated',
    '5 short',
    '6 characters',
    '7 characters',
    '8 long',
  ]);
  expect([skipped[1].text, skippedCount]).toEqual(['MACA', 6]);
});

test.each([
  ['empty', ' \n'],
  ['not-text', 'PK\x03\x04\x14\0\0\0\x08\0'],
  ['not-text', '{\\rtf1\\ansi banana}'],
  ['not-text', '<html>\nbanana\n</html>'],
  ['too-big', new Uint8Array(LIST_LIMITS.bytes + 1)],
])('refuses a file as %s', (problem, content) => {
  expect(read(content)).toEqual({ ok: false, problem });
});

test('refuses more words than the limit', () => {
  const word = (index) => `w${String(index).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
  expect(
    read(Array.from({ length: LIST_LIMITS.words + 1 }, (_, index) => word(index)).join('\n')).problem,
  ).toBe('too-many-words');
});

test('any text gives playable words or a coded problem', () => {
  const piece = fc.constantFrom(...'ab1ç .,;:-"()#\t\n•\u0301', ' - ', 'palavra', '__proto__');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const reading = read(pieces.join(''));
      expect([undefined, 'empty']).toContain(reading.problem);
      for (const { word, clue } of reading.value?.words ?? []) {
        expect(wordProblem(word)).toBeNull();
        expect(word + clue).not.toMatch(/[\t\n]/);
      }
    }),
    { numRuns: 2000 },
  );
});

test('a JSON list of objects and a workbook are tables', async () => {
  const json = JSON.stringify([{ id: 1, dicas: ['Dá luz', 'Na costa'], palavra: 'farol' }]);
  expect(read(json).value.words).toEqual([{ word: 'farol', clue: 'Dá luz · Na costa' }]);
  const workbook = await writeXlsx({
    sheets: [
      {
        name: 'Lista',
        rows: [
          ['Palavra', 'Dica'],
          ['maçã', 'Fruta'],
        ],
      },
    ],
  });
  expect(read(await rowsOfWorkbook(workbook)).value.words).toEqual([{ word: 'maçã', clue: 'Fruta' }]);
});
