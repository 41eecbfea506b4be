import { LIMITS } from '../../../core/league/limits';
import { fail, ok, type Result } from '../../../core/result';
import { balanceOf } from '../../table-laws/laws';
import { best } from '../../table-laws/series';
import { looksLikeText } from '../../text';
import { DEFAULT_LAYOUT } from '../default-record';
import { SPACE } from '../fields';
import type { TableChoices, TableFileProblem } from '../reading';
import { type Attempt, isWhole, SURROUNDING_BYTES, TOO_MANY, tableAlong } from './attempt';
import { checkDefaultFile } from './default-file';
import { type Framing, startSearch } from './framing';
import { type Chain, findChains, followChain } from './name-chains';
import { ownFile } from './own-file';

const NOT_A_TABLE = fail({ code: 'not-a-table' });
/** PDF, zip, JPEG, PNG, GIF, WebP, HEIC, old Office files and SQLite. */
const OTHER_FORMATS = /^(%PDF|PK\W\W|ÿØÿ|.PNG|GIF8|RIFF|.{4}ftyp|ÐÏ.à|SQLite format)/s;

/** A few words fall at a stride by chance in any large file, and in noise, which has few small bytes. */
function couldBeTable({ named, words, stride }: Chain, bytes: Uint8Array): boolean {
  if (words >= 7) return true;
  const isSmall = bytes.length <= SURROUNDING_BYTES + Math.min(stride, 600) * named.length * 12;
  return (
    isSmall &&
    bytes.filter((byte) => byte <= SPACE).length > bytes.length / (words >= 4 && stride < 400 ? 7 : 4)
  );
}

/** How far the laws bear an attempt out. */
function strength({ framing, problem }: Attempt): number {
  const { proven, figures, doubts, score } = framing;
  const isSound = problem === null && isWhole(framing);
  if (!proven && !isSound) return doubts.includes('all-zero') ? 1 : score / 100;
  const isFlimsy = doubts.includes('empty-column') && doubts.includes('columns');
  return isFlimsy ? 0.5 : 2 + score / 15 + Number(balanceOf(figures) === 'all') + Number(isSound);
}

/** Whether nothing is left that another chain could explain better. */
function isClear({ framing: { proven, figures, doubts, columns, counters }, problem }: Attempt): boolean {
  const isExplained = [...columns, ...counters].every(({ role }) => role);
  return !problem && proven && isExplained && doubts.length === 0 && balanceOf(figures) === 'all';
}

/** Finds the records of a league table in a file of any kind. */
export function findTable(bytes: Uint8Array, choices: TableChoices): Result<Framing, TableFileProblem> {
  const start = bytes.subarray(0, 4096);
  if (OTHER_FORMATS.test(String.fromCharCode(...start.subarray(0, 16)))) return NOT_A_TABLE;
  const own = choices.numberBytes ? null : ownFile(bytes);
  if (own) return ok(own);
  const isDefault = checkDefaultFile(bytes);
  if (!isDefault.ok) return isDefault;
  if (looksLikeText(new TextDecoder().decode(start))) return NOT_A_TABLE;

  const chains = isDefault.value
    ? [followChain(bytes, 0, DEFAULT_LAYOUT.recordBytes, 'pascal')]
    : findChains(bytes).filter((chain) => couldBeTable(chain, bytes));
  if ((chains[0]?.words ?? 0) > LIMITS.clubs + 1) return fail(TOO_MANY);

  const attempts: Attempt[] = [];
  for (const chain of chains) {
    // Every other record of a table is no table, however well it balances.
    const isPart = ({ framing }: Attempt): boolean =>
      (framing.proven ? !framing.doubts.includes('empty-column') : framing.doubts.includes('all-zero')) &&
      chain.stride > framing.recordBytes &&
      chain.stride % framing.recordBytes === 0;
    const attempt = attempts.some(isPart) ? null : tableAlong(startSearch(bytes, choices), chain);
    if (!attempt) continue;
    attempts.push(attempt);
    if (isClear(attempt) || attempt.problem?.code === 'too-many-clubs') break;
  }
  // Among near equals, the longest chain wins.
  const found = best(attempts, (attempt) => strength(attempt) - attempts.indexOf(attempt) / 20);
  if (!found) return NOT_A_TABLE;
  return found.problem ? fail(found.problem) : ok(found.framing);
}
