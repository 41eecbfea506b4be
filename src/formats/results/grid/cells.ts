import { addDays } from '../../../core/days';
import type { Outcome, Score } from '../../../core/league/league';
import { roundMention } from '../headings';
import { type Moment, NO_MOMENT, parseMoment, scanMoment } from '../moments';
import type { SkipReason } from '../reading';
import { remarkedOutcome, remarkIn } from '../remarks';
import { integerIn, isPlaceholder, scoreInCell } from './grid';

const EXCEL_DAY_ZERO = '1899-12-30';

/** Excel's count of days, for the years 1954 to 2119: what a date shows when its format is lost. */
function isSerialDay(cell: string): boolean {
  return /^[2-7]\d{4}(?:[.,]\d+)?$/.test(cell);
}

function inWriting(cell: string): string {
  if (/^(?:19|20)\d{6}$/.test(cell)) return `${cell.slice(0, 4)}-${cell.slice(4, 6)}-${cell.slice(6)}`;
  // footballcsv puts the week's number after the date.
  if (!isSerialDay(cell) && !/^0[.,]\d{3,}$/.test(cell)) return cell.replace(/ \(W?\d+\)$/, '');
  const serial = Number(cell.replace(',', '.'));
  const clock = new Date(Math.round((serial % 1) * 1440) * 60_000).toISOString().slice(11, 16);
  return `${serial < 1 ? '' : addDays(EXCEL_DAY_ZERO, Math.floor(serial))} ${clock}`;
}

/** The date or time in a cell; null if it has figures that are neither. */
export function momentIn(cell: string): Moment | null {
  if (!/\d/.test(cell)) return NO_MOMENT;
  const text = inWriting(cell).replace(/\p{Pd}/gu, '-');
  // In a column of dates, "7-9" and "7.9" are no score.
  const moment =
    parseMoment(text) ??
    parseMoment(text.replace(/^(\d\d?)[-.](\d\d?)$/, '$1/$2')) ??
    scanMoment(text, 0).findLast(({ certain }) => certain);
  // Spreadsheets add midnight to a date that has no time.
  return moment
    ? { date: moment.date, time: moment.date && moment.time === '00:00' ? null : moment.time }
    : null;
}

export function roundIn(cell: string): number | null {
  const number = /^(\d{1,4})(?:\.? ?[ªºa°]|st|nd|rd|th|\.)$|^[jr]\.? ?(\d{1,4})$/i.exec(cell);
  return integerIn(cell) ?? (number ? Number(number[1] ?? number[2]) : (roundMention(cell)?.round ?? null));
}

function scoreOf(cells: readonly string[]): Score | SkipReason | null {
  const given = cells.filter((cell) => !isPlaceholder(cell) && (scoreInCell(cell) || !remarkIn(cell)));
  const [first, second = ''] = given;
  if (first === undefined) return null;
  const [home, away] = [integerIn(first), integerIn(second)];
  if (home !== null && away !== null) return [home, away];
  const whole = given.length === 1 ? scoreInCell(first) : null;
  if (whole) return whole;
  // "2-0" becomes "fev/00", and "2:1" becomes "02:01".
  const isDate = (cell: string): boolean =>
    isSerialDay(cell) ||
    /^\p{L}{3}\.?[-/]\d\d$/u.test(cell) ||
    (/\d/.test(cell) && !/^\d+[.,]\d+$/.test(cell) && parseMoment(cell) !== null);
  return given.some(isDate) ? 'score-as-date' : 'impossible-score';
}

export function outcomeIn(
  scoreCells: readonly string[],
  remarkCells: readonly string[],
): Outcome | SkipReason {
  const score = scoreOf(scoreCells);
  if (typeof score === 'string') return score;
  const words = [...scoreCells, ...remarkCells].filter((cell) => /\p{L}{2}|\p{L}\W\p{L}/u.test(cell));
  return remarkedOutcome(score, words.length > 0 ? remarkIn(words.join('; ')) : null);
}
