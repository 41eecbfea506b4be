import { memoized } from '../../../core/memoized';
import { type Findings, type FoundMatch, noFindings } from '../found-matches';
import { NOWHERE, type Place, parseHeading, placeUnder } from '../headings';
import type { Moment } from '../moments';
import { type SkipReason, skip } from '../reading';
import { isBye, restingIn } from '../remarks';
import { momentIn, outcomeIn, roundIn } from './cells';
import type { Columns, GridLayout } from './columns';
import { isPlaceholder, isSameRow, type Row } from './grid';

function clubsIn({ cells }: Row, { clubs: [home, away] }: Columns): string[] {
  if (home !== away) return [cells[home] ?? '', cells[away] ?? ''];
  const names = (cells[home] ?? '').split(/ (?:\p{Pd}|x|×|vs?\.?) /iu);
  return names.length === 2 ? names : [];
}

function matchIn(
  row: Row,
  [home = '', away = '']: readonly string[],
  columns: Columns,
  place: Place,
  momentOf: (cell: string) => Moment | null,
): FoundMatch | SkipReason {
  const cell = (column: number): string => row.cells[column] ?? '';
  const outcome = outcomeIn(columns.score.map(cell), columns.remarks.map(cell));
  if (typeof outcome === 'string') return outcome;
  const [day, hour] = [momentOf(cell(columns.date)), momentOf(cell(columns.time).replace(/^\d\d?$/, '$&h'))];
  return {
    line: row.line,
    text: row.text,
    home,
    away,
    outcome,
    round: place.round,
    date: day?.date ?? place.date,
    time: hour?.time ?? day?.time ?? place.time,
    ground: cell(columns.ground),
    badMoment: !day || !hour,
    badRound: place.round === null && !isPlaceholder(cell(columns.round)),
  };
}

/** The matches of a spreadsheet, one a row. */
export function readRows(rows: readonly Row[], { columns, header }: GridLayout): Findings {
  const findings = noFindings();
  if (columns.guessed) findings.notes.push({ code: 'columns-guessed' });
  const momentOf = memoized(momentIn);
  // footballcsv counts each club's matches after its name.
  const hasCounts = header?.cells[columns.clubs[0]] === 'Team 1';
  let place = NOWHERE;

  for (const row of rows) {
    if (header && isSameRow(header, row)) continue;
    const isAbove = header !== null && row.line < header.line;
    const names = isAbove
      ? []
      : clubsIn(row, columns).map((name) => (hasCounts ? name.replace(/ \(\d+\)$/, '') : name));
    const clubs = names.filter((name) => name !== '' && !isBye(name));
    const roundCell = row.cells[columns.round] ?? '';

    if (clubs.length === 2) {
      // A blank round is the one above, as under a merged cell.
      if (roundCell) place = { ...place, round: roundIn(roundCell) };
      const isPairing = (columns.score.length > 0 && !columns.guessed) || !clubs.some(isPlaceholder);
      const match = isPairing ? matchIn(row, clubs, columns, place, momentOf) : 'not-a-result';
      if (typeof match === 'string') findings.skipped.push(skip(row, match));
      else findings.matches.push(match);
      continue;
    }
    const text = row.cells
      .filter(
        (cell, column) =>
          !isPlaceholder(cell) && (column !== columns.round || !roundIn(cell) || /\p{L}/u.test(cell)),
      )
      .join(' ');
    const resting = clubs.length === 1 && row.cells.some(isBye) ? clubs : restingIn(text);
    const heading = parseHeading(text.slice(0, 300));
    if (!isAbove && roundIn(roundCell) !== null) place = { ...place, round: roundIn(roundCell) };
    if (resting.length > 0) findings.resting.push(...resting);
    else if (heading && !heading.inPassing && (!isAbove || heading.round)) place = placeUnder(heading, place);
    else if (
      findings.title === null &&
      findings.matches.length === 0 &&
      (isAbove || !header) &&
      /\p{L}/u.test(text)
    ) {
      findings.title = text;
    } else if (text !== '') {
      const lacksClub = clubs.length === 1 && row.cells.filter(Boolean).length > 1;
      findings.skipped.push(skip(row, lacksClub ? 'bad-name' : 'not-a-result'));
    }
  }
  return findings;
}
