import { groupBy } from '../../../core/grouping';
import { clubKey } from '../../../core/league/names/club-identity';
import { categoriesOf } from '../../../core/league/reconcile/sections';
import { memoized } from '../../../core/memoized';
import { foldText } from '../../../core/names';
import { type Findings, noFindings } from '../found-matches';
import { cleanLine } from '../text/clean-line';
import { LEVEL_ORDER, type Level, sectionParts } from './headings';

/** What was found under one set of headings. It has a table at most. */
export interface Part {
  readonly headings: readonly string[];
  readonly found: Findings;
}

/** More than anybody could choose from: whatever tells them apart numbers matches, not leagues. */
const MOST_PARTS = 500;

type Outline = Partial<Record<Level, string>>;

/** The headings in force from each line on. One ends those of its level and below that already had matches or rows. */
function outlines({ headings, skipped, matches, tables }: Findings): { from: number; outline: Outline }[] {
  const used = [...matches, ...tables.flatMap(({ rows }) => rows)]
    .map(({ line }) => line)
    .sort((a, b) => a - b);
  const spare = skipped.filter(({ reason }) => reason === 'not-a-result');
  const result = [{ from: 0, outline: {} as Outline }];
  let [fresh, usedAbove]: [Outline, number] = [{}, 0];
  const partsOf = memoized((text) =>
    sectionParts(cleanLine(text.slice(0, 300).replace(/^[;,"]+|[;,"]+$/g, ''))),
  );
  for (const { line, text } of [...headings, ...spare].sort((a, b) => a.line - b.line)) {
    const parts = partsOf(text);
    if (parts.length === 0) continue;
    for (; (used[usedAbove] ?? line) < line; usedAbove++) fresh = {};
    const above = result.at(-1)?.outline ?? {};
    // A page's list of seasons begins with the current one.
    for (const { level, name } of parts) if (level !== 'season' || !fresh.season) fresh[level] = name;
    const widest = LEVEL_ORDER.findIndex(
      (level) => fresh[level] && foldText(fresh[level]) !== foldText(above[level] ?? ''),
    );
    const isCupOver =
      fresh.category && categoriesOf([above.competition ?? '']).length > 0 && !fresh.competition;
    const kept = LEVEL_ORDER.slice(0, widest < 0 ? undefined : isCupOver ? 1 : widest).map((level) => [
      level,
      above[level],
    ]);
    result.push({ from: line, outline: { ...Object.fromEntries(kept), ...fresh } });
  }
  return result;
}

function namesIn({ matches, tables }: Findings): Set<string> {
  const names = new Set([
    ...matches.flatMap(({ home, away }) => [home, away]),
    ...tables.flatMap(({ rows }) => rows.map(({ name }) => name)),
  ]);
  return new Set([...names].map(clubKey));
}

export function sharesClubs(a: Findings, b: Findings): boolean {
  const names = namesIn(a);
  return [...namesIn(b)].some((name) => names.has(name));
}

export function together(a: Findings, b: Findings): Findings {
  return {
    title: a.title ?? b.title,
    matches: [...a.matches, ...b.matches],
    resting: [...a.resting, ...b.resting],
    tables: [...a.tables, ...b.tables],
    headings: [...a.headings, ...b.headings],
    skipped: [...a.skipped, ...b.skipped],
    notes: [...a.notes, ...b.notes.filter(({ code }) => !a.notes.some((note) => note.code === code))],
    columns: a.columns ?? b.columns,
  };
}

/** Tables with no heading between them are sections too, each with the matches of its clubs. */
function byTable(part: Part): Part[] {
  const { found } = part;
  if (found.tables.length < 2) return [part];
  const owners = found.tables.map(({ rows }) => new Set(rows.map(({ name }) => clubKey(name))));
  const ownerOf = memoized((name) =>
    Math.max(
      0,
      owners.findIndex((names) => names.has(clubKey(name))),
    ),
  );
  return found.tables.map((table, at) => ({
    headings: part.headings,
    found: {
      ...found,
      tables: [table],
      matches: found.matches.filter(({ home }) => ownerOf(home) === at),
      resting: found.resting.filter(({ name }) => ownerOf(name) === at),
    },
  }));
}

/** What tells a league from another of the same clubs. A title that is only worded otherwise does not. */
function telling({ headings }: Part): string {
  const isTitle = (name: string): boolean =>
    sectionParts(name)[0]?.level === 'competition' && !/divis/i.test(name);
  const years = headings.join().match(/\d{4}/)?.[0];
  return [...headings.filter((name) => !isTitle(name)), ...categoriesOf(headings), years].join();
}

/** Parts that go on with the same clubs are one league, as are matches above the first heading and those below it. */
function joinedUp(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const isSame =
      last &&
      (last.headings.length === 0
        ? categoriesOf(part.headings).length === 0
        : telling(last) === telling(part)) &&
      last.found.tables.length + part.found.tables.length < 2 &&
      sharesClubs(last.found, part.found);
    if (isSame)
      joined[joined.length - 1] = { headings: part.headings, found: together(last.found, part.found) };
    else joined.push(part);
  }
  return joined;
}

/** Sorts what was found by the headings above it, or by the section that its own line or row names. */
export function inParts(findings: Findings): Part[] {
  const all = outlines(findings);
  const parts = new Map<string, Part>();
  const placeOf = (line: number): number => {
    let [low, high] = [0, all.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((all[middle]?.from ?? 0) <= line) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  const partFor = memoized((placed): Findings => {
    const [place, own = ''] = placed.split('\n');
    const named = sectionParts(own);
    const outline: Outline = {
      ...all[Number(place)]?.outline,
      ...Object.fromEntries(named.map(({ level, name }) => [level, name])),
    };
    const headings = [...LEVEL_ORDER.map((level) => outline[level]), named.length === 0 && own].filter(
      (name) => typeof name === 'string' && name !== '',
    ) as string[];
    const key = clubKey(headings.join('|'));
    const part = parts.get(key) ?? {
      headings,
      found: { ...noFindings(), title: findings.title, notes: [...findings.notes] },
    };
    parts.set(key, part);
    return part.found;
  });
  const at = (line: number, own = ''): Findings => partFor(`${placeOf(line)}\n${own}`);

  for (const match of findings.matches) {
    at(match.line, match.section).matches.push(match);
    if (parts.size > MOST_PARTS) return byTable({ headings: [], found: findings });
  }
  for (const table of findings.tables) {
    for (const [found, rows] of groupBy(table.rows, ({ line }) => at(line)))
      found.tables.push({ ...table, rows });
  }
  const filled = [...parts.values()];
  for (const club of findings.resting) at(club.line).resting.push(club);
  for (const line of findings.headings) at(line.line).headings.push(line);
  // A line under headings with nothing read could belong to any section, so each lists it.
  const isFilled = new Set(filled.map(({ found }) => found));
  for (const line of findings.skipped) {
    if (line.reason === 'not-a-result' && all[placeOf(line.line)]?.from === line.line) continue;
    const own = at(line.line);
    for (const found of isFilled.has(own) ? [own] : isFilled) found.skipped.push(line);
  }

  return joinedUp(filled).flatMap(byTable);
}
