import { readFileSync } from 'node:fs';

export function fruitFile(list) {
  return readFileSync(new URL(`../public/${list}.txt`, import.meta.url));
}

export const [FRUTAS, FRUITS] = ['frutas', 'fruits'].map((list) =>
  fruitFile(list).toString().trimEnd().split('\n'),
);

/** The letters that win a word, and those that lose lives. */
export function lettersFor(word) {
  const right = [...new Set(word.normalize('NFD').toUpperCase().match(/[A-Z]/g))];
  return { right, wrong: [...'ZYXWVUTSRQPONMLKJIHGFEDCBA'].filter((letter) => !right.includes(letter)) };
}
