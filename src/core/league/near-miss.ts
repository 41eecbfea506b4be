import leven from 'leven';
import { foldText } from '../names';
import { clubKey } from './clubs';

/** Words that many clubs have and that people drop or shorten. */
const COMMON_WORDS =
  /^(d[aeo]s?|[aeo]s?|clube?|futebol|grupo|associacao|desportiv[ao]|sport|sp|sad|[acegsu][cdfgr]{1,2}|fc|sl|ca|se|cs)$/;
/** What tells a club's second or youth team from its first. */
const TEAM_MARK = /^([b-d]|i{2,3}|sub\d*|u\d+|\d+|fem(inino)?|juniores|veteranos)$/;

function wordsOf(name: string): string[] {
  return foldText(name.replace(/(?<!\p{L})(\p{L})\.(?=\p{L}\b)/gu, '$1')).match(/[\p{L}\d]+/gu) ?? [];
}

function isSlipOf(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  return length >= 5 && leven(a, b, { maxDistance: 3 }) <= (length >= 9 ? 2 : 1);
}

/** How alike two names are, from 0 (different clubs) up. */
function likeness(a: string, b: string): number {
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  const marks = (words: string[]): string => words.filter((word) => TEAM_MARK.test(word)).join();
  if (marks(wordsA) !== marks(wordsB)) return 0;
  if (isSlipOf(clubKey(a), clubKey(b))) return 3;

  const telling = (words: string[]): string[] => words.filter((word) => !COMMON_WORDS.test(word));
  const [fewer = [], more = []] = [telling(wordsA), telling(wordsB)].sort((x, y) => x.length - y.length);
  const standsFor = (x: string, y: string): boolean => x.startsWith(y) || y.startsWith(x) || isSlipOf(x, y);
  const isPart = fewer.every((word) => more.some((other) => standsFor(word, other)));
  return isPart && fewer.some((word) => word.length > 2) ? 1 + fewer.length / more.length : 0;
}

/** The known name that this one probably means, to be confirmed by the user. */
export function nearMiss(name: string, known: readonly string[]): string | null {
  const [best] = known
    .map((candidate) => ({ candidate, score: likeness(name, candidate) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return best?.candidate ?? null;
}
