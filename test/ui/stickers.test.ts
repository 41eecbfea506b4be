import { expect, test } from 'vitest';
import { drawingOf } from '../../src/ui/hangman/stickers/drawings';
import { layersOf } from '../../src/ui/hangman/stickers/pen';
import { FRUITS, FRUTAS } from '../fruits';

const pathsOf = (fruit) =>
  layersOf(drawingOf(fruit))
    .map(({ path }) => path)
    .join();

test('each everyday fruit has a drawing of its own', () => {
  const rare = new Set([...FRUTAS.slice(60), 'a new fruit'].map(pathsOf));
  expect(
    new Set(
      FRUTAS.slice(0, 60)
        .map(pathsOf)
        .filter((paths) => !rare.has(paths)),
    ).size,
  ).toBe(60);
});

test('a fruit has the same drawing under its Brazilian name', () => {
  expect(['pistache', 'melão-cantalupo'].map(pathsOf)).toEqual(['pistácio', 'meloa'].map(pathsOf));
});

test('every fruit is drawn with whole paths', () => {
  for (const fruit of [...FRUTAS, ...FRUITS])
    expect(pathsOf(fruit), fruit).toMatch(/^M[\d\s.,eMmLlHhVvCcSsQqTtAaz-]+$/i);
});
