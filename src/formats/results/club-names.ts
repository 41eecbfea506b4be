const CREST =
  /^(?:logo(?:tipo)?|escudo|emblema|s[íi]mbolo|crest|badge)(?: d[aeo]s?| of)? | (?:logo|crest|badge)(?= |$)/i;
const WITHDRAWN = / ?\((?:DS|desistiu|desist[êe]ncia|desistente|withdrew|withdrawn)\)$/i;

function half(name: string): string | null {
  const text = name.replace(CREST, '');
  const first = text.slice(0, Math.floor(text.length / 2));
  return first !== '' && text.slice(first.length).trim() === first ? first : null;
}

export function isWithdrawn(name: string): boolean {
  return WITHDRAWN.test(name);
}

/** Each name without a withdrawal's mark, and said once. Crests double most names; "Colo Colo" alone stays. */
export function plainNames(names: Iterable<string>): (name: string) => string {
  const unmarked = [...new Set(names)].map((name) => [name, name.replace(WITHDRAWN, '')] as const);
  const areDoubled = unmarked.filter(([, name]) => half(name)).length > Math.max(1, unmarked.length / 3);
  const plain = new Map(unmarked.map(([written, name]) => [written, (areDoubled && half(name)) || name]));
  return (name) => plain.get(name) ?? name;
}
