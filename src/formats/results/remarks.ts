import { type Outcome, type Score, UNPLAYED } from '../../core/league/league';

/** What a word beside a match says of it. `unfinished` is a score that is not the final one. */
export type Remark = 'postponed' | 'abandoned' | 'awarded' | 'both-forfeit' | 'unfinished';

const WORDS: Record<Remark, string> = {
  'both-forfeit':
    'dupla falta(?: de compar[êe]ncia)?|falta de compar[êe]ncia de amb[oa]s|duplo w\\.?o\\.?|w\\.?o\\.? duplo|' +
    'both forfeit(?:ed)?|double forfeit',
  awarded:
    '(?:por )?(?:falta de compar[êe]ncia|w[./]?o\\.?)|(?:na )?secretaria|(?:resultado )?atribu[íi]do|' +
    'n[ãa]o iniciado|awarded|awd\\.?|forfeit|walkover',
  abandoned:
    'cancelad[oa]|anulad[oa]|interrompid[oa]|suspens[oa]|n[ãa]o (?:se )?realiz(?:ado|ou)|' +
    'cancell?ed|canc\\.?|abandoned|abd\\.?|suspended|annulled|void|not played|n/p',
  // "Adiado da jornada 3" is said of a match that is now played.
  postponed: '(?:adiad[oa]|postponed)(?! (?:d[aeo]|from) )|postp\\.?|ppd\\.?|p ?- ?p',
  unfinished:
    "(?:ao |no )?intervalo|a decorrer|em (?:andamento|curso)|ao vivo|parcial|(?:at )?half[- ]?time|ht|live|\\d{1,3}['’]",
};

const ANY = Object.values(WORDS).join('|');
/** "(f.c.)" is a forfeit only in brackets. */
const NO_SHOW = '\\(f\\.c\\.?';
const WORD_END = '(?![\\p{L}\\d])';
const atWordStart = (words: string): string => `(?:^|[^\\p{L}\\d])(?:${words})`;

/** Any remark, as part of a pattern with the flags `iu`, to follow a space or the start of the text. */
export const REMARK = `(?:${ANY})${WORD_END}`;

/** A text as far as the end of its first remark. */
export const UP_TO_REMARK = new RegExp(`^.*?(?:${atWordStart(ANY)}|${NO_SHOW})${WORD_END}`, 'iu');

const PATTERNS = Object.entries(WORDS).map(([remark, words]) => {
  const ways = remark === 'awarded' ? `${atWordStart(words)}|${NO_SHOW}` : atWordStart(words);
  return [remark as Remark, new RegExp(`(?:${ways})${WORD_END}`, 'iu')] as const;
});

export function remarkIn(text: string): Remark | null {
  return PATTERNS.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}

/** A match's outcome, or why it has none. The score of an abandoned match does not count. */
export function remarkedOutcome(
  score: Score | null,
  remark: Remark | null,
): Outcome | 'unfinished' | 'ambiguous' {
  if (remark === 'unfinished') return remark;
  if (remark === 'both-forfeit') return { status: remark, score: null };
  // Postponed and since played, or stopped at that score? Only 0-0 is plainly no score at all.
  if (remark === 'postponed' && score?.some(Boolean)) return 'ambiguous';
  if (remark === 'postponed' || remark === 'abandoned') return { status: 'postponed', score: null };
  if (score) return { status: remark ?? 'played', score };
  // Awarded, but to whom?
  return remark ? 'ambiguous' : UNPLAYED;
}

const BYE =
  '(?:folga(?:m|ram)?|folgou|descansa(?:m|ram)?|descansou|isent[oa]s?|(?:de|em) folga|byes?|rests?|resting)';
const BYE_ALONE = new RegExp(`^\\(?${BYE}[):]?$`, 'iu');
const BYE_BEFORE = new RegExp(`^\\(?${BYE}(?::| [-|x])? (?:[oa] (?!-))?(.{1,300}?)\\)?\\.?$`, 'iu');
const BYE_AFTER = new RegExp(
  `^(?:[oa] (?![-x]))?(.{1,110}?)(?::| [-|x])? \\(?(?:est[áa] |has a )?${BYE}\\)?\\.?$`,
  'iu',
);

/** A word for a bye, or for a place in the draw that no club took. */
export function isBye(text: string): boolean {
  return BYE_ALONE.test(text) || /^(?:a (?:indicar|designar|definir)(?: \d\d?)?|tb[acd])$/i.test(text);
}

/** The clubs that a line such as "Folga: A, B" names. */
export function restingIn(text: string): string[] {
  return (BYE_BEFORE.exec(text) ?? BYE_AFTER.exec(text))?.[1]?.split(/[,;] /) ?? [];
}
