import type { Figure } from '../../../core/league/totals';

/** What a column of a table holds. `goals` is both figures, as "12-5". */
export type Column = Figure | 'goalDifference' | 'goals' | 'club' | 'position';

type Spellings = Partial<Record<Column, string>>;

const SHARED: Spellings = {
  position: 'pos|posicao|position|lugar|rank|rk|cl|class|n|colocacao',
  club: '(?:nome )?(?:clubes?|equipas?|equipes?|times?)|(?:clubs?|teams?)(?: name)?|nome|name|squad|classificacao',
  points: 'pts?|ptos|pnts|pg|pontos?(?: ganhos)?|pontuacao|points?',
  played:
    'j|jgs?|pj|jj|jogos?(?: disputados| realizados)?|partidas|pld?|mp|played|(?:matches|games)(?: played)?',
  won: 'v|vit|vitorias?|w|won|wins?',
  drawn: 'e|emp|empates?|drawn|draws?|t|ties',
  lost: 'der|derrotas?|l|lost|loss(?:es)?',
  goalsFor: 'gm|gf|f|m|(?:golos |gols |g )?(?:marcados|pro|a favor|favor|feitos)|(?:goals )?(?:for|scored)',
  goalsAgainst: 'gc|ga|s|(?:golos |gols |g )?(?:sofridos|contra)|(?:goals )?(?:against|conceded)',
  goalDifference:
    'dg|sg|gd|dif|diff|saldo(?: gols| golos)?|diferenca(?: golos| gols)?|(?:goal )?difference|goal diff',
  goals: 'g|golos|gols|goals|gm gs|gp gc|gf ga|f a',
};

function patterns(spellings: Spellings): (readonly [Column, RegExp])[] {
  return [...Object.entries(spellings), ...Object.entries(SHARED)].map(([column, words]) => [
    column as Column,
    new RegExp(`^(?:${words})$`),
  ]);
}

// The same letters mean different things: D is derrotas or draws, P pontos or played.
const PORTUGUESE = patterns({ points: 'p', lost: 'd', goalsFor: 'gp', goalsAgainst: 'gs' });
const ENGLISH = patterns({ played: 'p|gp|m|g', drawn: 'd', goalsFor: 'gs', goalsAgainst: 'a' });

/** The columns under these headers, as given by `headerWords`; null unless they are those of a table. */
export function tableColumns(headers: readonly string[]): (Column | null)[] | null {
  const has = (pattern: RegExp): boolean => headers.some((header) => pattern.test(header));
  const isEnglish = has(/^(?:w|l|won|wins|lost)$/) || (has(/^p$/) && has(/^(?:pts|points)$/) && !has(/^j$/));
  const columns = headers.map(
    (header) => (isEnglish ? ENGLISH : PORTUGUESE).find(([, pattern]) => pattern.test(header))?.[0] ?? null,
  );
  return columns.includes('points') || (columns.includes('won') && columns.includes('drawn'))
    ? columns
    : null;
}
