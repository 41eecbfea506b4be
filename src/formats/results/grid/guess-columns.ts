import { clubKey } from '../../../core/league/names/club-identity';
import { LIKENESS, likenessOf } from '../text/likeness';
import { byShape, type Columns, type GridLayout, goalKinds, where } from './columns';
import { columnKinds, headerWords, integerIn, type Kind, kindOf, type Row } from './grid';
import { roleOf } from './headers';

type Shape = Pick<Columns, 'clubs' | 'score'>;

/** Two columns of names beside a date, a time or an "x", with no figures that might be a score. */
function fixtureShape(kinds: readonly Kind[]): Shape | null {
  const [home, away] = where(kinds, (kind) => kind === 'N');
  if (home === undefined || away === undefined) return null;
  const hasFigures =
    kinds.includes('S') || kinds.includes('I', home) || where(kinds, (kind) => kind === 'I').length > 1;
  return !hasFigures && kinds.some((kind) => /[DTX]/.test(kind)) ? { clubs: [home, away], score: [] } : null;
}

/** A list of members has names, dates and numbers too. Clubs look like clubs, or play both home and away. */
function areMatches(
  rows: readonly Row[],
  { clubs, score }: Shape,
  kinds: readonly Kind[],
  knownClubs: readonly string[],
): boolean {
  const [homes = [], aways = []] = clubs.map((column) => rows.flatMap(({ cells }) => cells[column] || []));
  // One club's own calendar has its opponents, and beside them only where it played.
  const isSide = (name: string): boolean => /^(?:[cf]|casa|fora|home|away)$/i.test(name);
  if ([homes, aways].some((column) => column.filter(isSide).length > column.length / 2)) return false;
  const names = [...homes, ...aways];
  const known = new Set(knownClubs.map(clubKey));
  const atHome = new Set(homes.map(clubKey));
  const likeness = names.map((name) => (known.has(clubKey(name)) ? LIKENESS.known : likenessOf(name)));
  if (likeness.filter((level) => level === LIKENESS.none).length > names.length / 4) return false;
  const goals = rows.flatMap(({ cells }) => score.flatMap((column) => integerIn(cells[column] ?? '') ?? []));
  return (
    kinds.includes('S') ||
    kinds.slice(...clubs).includes('X') ||
    (goals.length > 0 && goals.every((number) => number < 10)) ||
    aways.some((name) => atHome.has(clubKey(name))) ||
    likeness.filter((level) => level >= LIKENESS.club).length > names.length / 2
  );
}

/** Without a header that names them, the columns are told by what they hold. */
export function guessLayout(all: readonly Row[], knownClubs: readonly string[]): GridLayout | null {
  const first = all.find(({ cells }) => cells.filter(Boolean).length > 2);
  const isWords = first?.cells.every((cell) => cell === '' || kindOf(cell) === 'N');
  const header = (isWords && first) || null;
  // A header that names one club's column lacks the other's.
  if (header?.cells.some((cell) => /^(?:home|away)$/.test(roleOf(headerWords(cell)) ?? ''))) return null;

  const rows = all.filter(({ line }) => line > (header?.line ?? 0));
  const kinds = columnKinds(rows);
  const shape = byShape(goalKinds(kinds, rows, header)) ?? fixtureShape(kinds);
  if (!shape || !areMatches(rows, shape, kinds, knownClubs)) return null;

  // A round's number repeats, which a match's number does not.
  const repeats = (column: number): boolean => {
    const numbers = rows.flatMap(({ cells }) => integerIn(cells[column] ?? '') ?? []);
    return new Set(numbers).size < numbers.length;
  };
  const round = kinds.findIndex(
    (kind, column) =>
      kind === 'I' && column < shape.clubs[0] && !shape.score.includes(column) && repeats(column),
  );
  const [date, time] = [kinds.indexOf('D'), kinds.indexOf('T')];
  const remarks = where(kinds, (kind) => kind === 'R');
  return {
    header,
    columns: { ...shape, round, date, time, ground: -1, remarks, sections: [], guessed: true },
  };
}
