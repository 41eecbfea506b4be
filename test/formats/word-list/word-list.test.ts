import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { wordProblem } from '../../../src/core/hangman/game';
import { decodeText } from '../../../src/formats/decode-text';
import { LIST_LIMITS } from '../../../src/formats/word-list/listed-words';
import { textOfFile } from '../../../src/formats/word-list/structured';
import { readWordList } from '../../../src/formats/word-list/word-list';

function read(content, layout) {
  const steps = readWordList(decodeText(Buffer.from(content)), { layout });
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

const listed = (content, layout) =>
  (read(content, layout).value?.entries ?? [])
    .filter(({ skip }) => !skip)
    .map(({ word, clue }) => ({ word, clue }));
const wordsOf = (content, layout) => listed(content, layout).map(({ word }) => word);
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
  ['a title on its own', `Festa da escola\n\n${PLAIN}`],
  ['an underlined title', `Outono\n======\n${PLAIN}`],
  ['a title in capitals', `OUTONO\n${PLAIN}`],
  ['a title that names a kind of thing', `Alimentos da horta\n${PLAIN}`],
  ['a title over words with clues', 'Outono\nmaçã - doce\nfruta-pão - grande\nnoz pecã - seca'],
  ['double spacing', PLAIN.replaceAll('\n', '\n\n')],
  ['a doubtful header, set apart by its capital', `Nome\n${PLAIN}`],
  ['a doubtful header of a table', 'Nome;Cor\nmaçã;verde\nfruta-pão;verde\nnoz pecã;castanha'],
  ['a header with a dash', 'Palavra - Significado\nmaçã - doce\nfruta-pão - grande\nnoz pecã - seca'],
  ['a header', `Fruta\n${PLAIN}`],
  ['headings and comments', '# A minha lista\nDoces:\nmaçã\n-----\nF\nfruta-pão\n// fim\nnoz pecã'],
  ['numbers', 'Para a festa\n1. maçã\n2) fruta-pão\n03 - noz pecã'],
  ['numbers without stops', '1 maçã\n2\tfruta-pão\n3.º noz pecã'],
  ['letters', 'a) maçã\nb) fruta-pão\nc. noz pecã'],
  ['bullets', '• maçã;\n- fruta-pão;\n* noz pecã.'],
  ['bullets from Word', '\uf0b7\tmaçã\n\uf0b7\tfruta-pão\n\uf0b7\tnoz pecã'],
  ['pictures and emphasis', '🍎 maçã\n**fruta-pão**\n- [x] noz pecã 🥜'],
  ['a last word after "e"', 'maçã, fruta-pão e noz pecã.'],
  ['a group that ends with "e"', 'Frutas: maçã, fruta-pão e noz pecã'],
  ['clues lined up with spaces', 'maçã        doce\nfruta-pão    muito grande\nnoz  pecã    seca'],
  ['clues after dots', 'maçã....... doce\nfruta-pão … grande\nnoz pecã...seca'],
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
    listed('gato - Animais - mia\ncão (ladra)\nrato: rói, foge\npato - 🦆').map(({ clue }) => clue),
  ).toEqual(['Animais · mia', 'ladra', 'rói, foge', '🦆']);
});

test('leaves out the titles of sections', () => {
  expect(wordsOf('Quinta\ngato - mia\ncão - ladra\n\nMar\npolvo - tem braços\nraia - é chata')).toEqual([
    'gato',
    'cão',
    'polvo',
    'raia',
  ]);
  expect(wordsOf('QUINTA\ngato\ncão\n\nMar\n\npolvo\nraia\n\nsapo')).toEqual([
    'gato',
    'cão',
    'polvo',
    'raia',
    'sapo',
  ]);
});

test.each([
  'nome\nverbo\nartigo',
  'nome - o que te chamam\nverbo - uma ação',
  'nome;substantivo\ncorrer;verbo',
  'resposta\npergunta',
  'palavra - tem letras\nfrase - tem palavras',
  'Gato\ncão\nrato',
  'estrela do mar\npolvo\nraia',
  'animais\ncores\nplanetas',
])('takes the first line of %j for a word', (content) => {
  expect(wordsOf(content)).toHaveLength(content.split('\n').length);
});

test.each(['- ', ' -', '– ', '—', ' -- ', ' -> ', '→', ' => ', '-\u00a0'])(
  '%j comes between a word and its clue',
  (dash) => {
    expect(listed(`urso-polar${dash}é branco\ngato${dash}mia`)).toEqual([
      { word: 'urso-polar', clue: 'é branco' },
      { word: 'gato', clue: 'mia' },
    ]);
  },
);

test('a lone word with a long clue is one word', () => {
  expect(wordsOf('girafa - tem o pescoço comprido, e manchas no corpo')).toEqual(['girafa']);
});

test.each([
  ['avó - mãe da mãe\navô - pai do pai', 2],
  ['avó\navô', 2],
  ['manga - fruta\nmanga - da camisa', 2],
  ['pais - mãe e pai\npaís - Portugal', 2],
  ['maçã\nMACA\nMaça', 1],
  ['gato - mia\nGato - Mia\ngato', 1],
])('%j has %i different words', (content, count) => {
  expect(wordsOf(content)).toHaveLength(count);
});

test('says how it read lines of several cells, and can be told otherwise', () => {
  const text = 'gato, cão\nrato, pato';
  expect([read(text).value.layout, read(PLAIN).value.layout]).toEqual(['clues', null]);
  expect(wordsOf(text, 'words')).toEqual(['gato', 'cão', 'rato', 'pato']);
});

test.each([
  ['Meses do ano\nJaneiro\nMarço\nMaio', 'Janeiro Março Maio'],
  ['Corpo Humano\nBraço\nPerna', 'Braço Perna'],
  ['Os rios\nTejo\nDouro', 'Tejo Douro'],
  ['Frutas\nmaçã\npera\n\nLegumes\ncouve\nnabo', 'maçã pera couve nabo'],
  ['Rio de Janeiro\nLisboa\nPorto', 'Rio de Janeiro Lisboa Porto'],
  ['Estados Unidos\nBrasil\nFrança', 'Estados Unidos Brasil França'],
  ['O gato\nA vaca\nO cão', 'O gato A vaca O cão'],
  ['Animais\nCores\nFrutas', 'Animais Cores Frutas'],
])('tells a title from a word written like it, in %j', (text, words) => {
  expect(wordsOf(text).join(' ')).toBe(words);
});

test('splits one long line at its spaces', () => {
  expect(wordsOf('banana laranja morango melancia cereja abacate')).toHaveLength(6);
});

test('reports each line that it skips', () => {
  const { entries } = read(`Doces:\nmaçã\n\nMACA\nx\nR2D2\n37\n${'a'.repeat(41)}`).value;
  const skipped = entries.filter(({ skip }) => skip);
  expect(skipped.map(({ line, skip }) => `${line} ${skip}`)).toEqual([
    '1 heading',
    '4 repeated',
    '5 short',
    '6 characters',
    '7 characters',
    '8 long',
  ]);
  expect(skipped[1].word).toBe('MACA');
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

test.each([
  ['[\n{"palavra": "farol"}\n{"palavra": "barco"}\n]', 'comma', 3, 1],
  ['["maçã" "pera"]', 'comma', 1, 9],
  ['[{"palavra" "farol"}]', 'colon', 1, 13],
  ['[\r\n  "maçã,\r\n  "pera"\r\n]', 'quotes', 2, 3],
  ['[{palavra: "farol"}]', 'quotes', 1, 3],
  ["[{'palavra': 'farol'}]", 'quotes', 1, 3],
  ['{"palavras": ["maçã",\n"pe', 'cut-short', 2, 1],
  ['[{"palavra": "farol"}', 'cut-short', 1, 22],
  ['["maçã",, "pera"]', 'unexpected', 1, 9],
  ['["maçã"]]', 'unexpected', 1, 9],
])('broken JSON is refused with its cause and place: %j', (json, cause, line, column) => {
  expect(read(json).problem).toEqual({ cause, line, column });
});

test.each([
  '["ma\\u00e7\\u00e3", "pera"]',
  '[\n"maçã", // doce\n"pera",\n]',
  '[{"palavra": "maçã",}, {"palavra": "pera"},]',
  '```json\n[{"palavra": "maçã"},\n{"palavra": "pera"}]\n```',
  '# Frutas\n[{"palavra": "maçã"},\n{"palavra": "pera"}]',
  "['maçã', 'pera']",
])('a list that is JSON or nearly so is read: %j', (json) => {
  expect(wordsOf(json)).toEqual(['maçã', 'pera']);
});

test('JSON nested without end is refused', () => {
  expect(read('{"a":'.repeat(200_000)).ok).toBe(false);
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
      for (const { word, clue } of listed(pieces.join(''))) {
        expect(wordProblem(word)).toBeNull();
        expect(word + clue).not.toMatch(/[\t\n]/);
      }
    }),
    { numRuns: 2000 },
  );
});

test('a JSON list of objects and a workbook are tables', async () => {
  const json = JSON.stringify([{ id: 1, dicas: ['Dá luz', 'Na costa'], palavra: 'farol' }]);
  expect(listed(json)).toEqual([{ word: 'farol', clue: 'Dá luz · Na costa' }]);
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
  expect(listed(await textOfFile(workbook))).toEqual([{ word: 'maçã', clue: 'Fruta' }]);
});
