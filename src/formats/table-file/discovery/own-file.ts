import { LIMITS } from '../../../core/league/limits';
import { figuresOf, matchesPlayed } from '../../table-laws/laws';
import { correlation, minus, misses, sum } from '../../table-laws/series';
import { DEFAULT_LAYOUT } from '../default-record';
import { getText, isPrintable, slotAt, textEnd } from '../fields';
import type { Framing } from './framing';
import { impossibleClubs } from './goal-columns';
import { withValues } from './other-columns';

const { name, fields, recordBytes } = DEFAULT_LAYOUT;

function hasCleanName(record: Uint8Array): boolean {
  const [length = 0] = record;
  const isPadded = !record.subarray(length + 1, textEnd(name)).some(Boolean);
  return length > 0 && length <= name.capacity && isPadded && getText(record, name).every(isPrintable);
}

/**
 * A file that Salão could have written, which needs no search. Its points may be anything, after rulings; a double
 * forfeit leaves more defeats than wins; and figures that its league never knew are zeros.
 */
export function ownFile(bytes: Uint8Array): Framing | null {
  const slots = bytes.length / recordBytes;
  if (!Number.isInteger(slots) || slots > LIMITS.clubs) return null;
  const records = Array.from({ length: slots }, (_, slot) => slotAt(bytes, DEFAULT_LAYOUT, slot));
  if (!records.every(hasCleanName)) return null;

  const columns = fields.map((field) => withValues(records, field));
  const figures = figuresOf(columns);
  const { played = [], won = [], drawn = [], lost = [], goalsFor = [], goalsAgainst = [] } = figures;
  const margins = minus(goalsFor, goalsAgainst);
  const isBlank = (...series: (readonly number[])[]): boolean => !series.flat().some(Boolean);
  const resultsFit =
    isBlank(won, drawn, lost) ||
    (misses(played, matchesPlayed(won, drawn, lost)) === 0 && sum(won) <= sum(lost) && sum(drawn) % 2 === 0);
  // A double forfeit is a defeat without a goal.
  const defeats = sum(won) === sum(lost) ? lost : undefined;
  const goalsFit =
    isBlank(goalsFor, goalsAgainst) ||
    (!isBlank(won, drawn, lost) &&
      sum(margins) === 0 &&
      impossibleClubs(goalsFor, goalsAgainst, { won, lost: defeats }) === 0);
  if (!resultsFit || !goalsFit) return null;

  const text = { ...name, roomEnd: textEnd(name), dirty: false };
  const mayBeMirrored = slots > 4 && correlation(margins, minus(won, lost)) < -0.4;
  return {
    headerBytes: 0,
    recordBytes,
    slots,
    records,
    name: text,
    texts: [text],
    columns,
    figures,
    counters: [],
    doubts: mayBeMirrored ? ['columns'] : [],
    isDefault: true,
    proven: true,
    score: 0,
  };
}
