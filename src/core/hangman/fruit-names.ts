import type { Language } from '../language';

type Portuguese = Exclude<Language, 'en'>;

/** Fruits that Portugal and Brazil call differently. */
const NAMES: readonly (readonly [portugal: string, brazil: string])[] = [
  ['ananás', 'abacaxi'],
  ['papaia', 'mamão'],
  ['alperce', 'damasco'],
  ['dióspiro', 'caqui'],
  ['tangerina', 'mexerica'],
  ['tangerina', 'bergamota'],
  ['anona', 'fruta-do-conde'],
  ['pistácio', 'pistache'],
  ['meloa', 'melão-cantalupo'],
  ['arando', 'oxicoco'],
];

/** What the other country calls a fruit. */
export function otherNameOf(
  fruit: string,
): { readonly name: string; readonly language: Portuguese } | undefined {
  const pair = NAMES.find((names) => names.includes(fruit));
  if (!pair) return undefined;
  return pair[0] === fruit ? { name: pair[1], language: 'pt-BR' } : { name: pair[0], language: 'pt-PT' };
}

/** Each fruit once, under the name that the player's country gives it. */
export function inOwnPortuguese(fruits: readonly string[], language: Language): string[] {
  const names = fruits.map((fruit) => {
    const other = otherNameOf(fruit);
    return other?.language === language ? other.name : fruit;
  });
  return [...new Set(names)];
}
