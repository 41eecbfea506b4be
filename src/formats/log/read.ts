import type { Day } from '../../core/days';
import type { Pairing } from '../../core/league/league';
import { fail, ok, type Result } from '../../core/result';
import { type AdjustmentV1, V1_LIMITS } from '../league/v1';
import type { SpeltLeague } from '../league/v2';
import { LEAGUE_VERSION } from '../league/version';
import { listMatches } from '../results/found-matches';
import { parseHeading } from '../results/headings';
import {
  type Note,
  type Reading,
  type ReadProblem,
  type Skipped,
  type SourceLine,
  skip,
} from '../results/reading';
import { cleanLine } from '../results/text/clean-line';
import { readLines } from '../results/text/read-lines';
import { parseCup, parseStageHeading } from './cup';
import { withIdentity } from './identity';
import { LogMatches } from './matches';
import { parseMatch, parseRound, type RoundHeading } from './read-match';
import { parseOpeningRow, parseSetting } from './read-settings';
import { Roster } from './roster';
import { parseScorers } from './scorers';
import { fieldsOf, labelled, nameInLabel, numbered, parseText, unsaidLeague } from './syntax';
import { meaningOf, type Word } from './words';

/** Every version of the log has this line near its top. The ã may have been through a wrong encoding. */
const FORMAT_LINE = /^\s{0,20}Sal.{1,2}o:\s.{1,60}formato?\s{1,9}(\d{1,6})\s{0,200}$/i;
const LINES_SEARCHED = 30;
/** Three names or texts with every character spelt out. Only the lists of clubs are longer. */
const LONGEST_LINE = 2_000;

export function isLog(lines: readonly SourceLine[]): boolean {
  return lines.slice(0, LINES_SEARCHED).some(({ text }) => FORMAT_LINE.test(text));
}

interface Parsed {
  readonly league: SpeltLeague;
  readonly matches: LogMatches;
  /** Lines that the log would not write so, with the headings that they are under. */
  readonly typed: readonly SourceLine[];
  readonly skipped: Skipped[];
}

function parseLines(all: readonly SourceLine[], roster: Roster): Parsed {
  const { cup, others: lines, unclear } = parseCup(all, roster);
  let league: SpeltLeague = { ...unsaidLeague(roster.names), ...(cup && { cup }) };
  const matches = new LogMatches();
  const adjustments: AdjustmentV1[] = [];
  const typed: SourceLine[] = [];
  const skipped = unclear.map((source) => skip(source, 'ambiguous'));
  let section: 'title' | 'opening' | RoundHeading | null = 'title';
  let above: Pairing | null = null;
  const leaveRound = (line: number): void => {
    section = null;
    typed.push({ line, text: 'Next round' });
  };

  for (const source of lines) {
    const { line, text } = source;
    const setting = labelled(text);
    const isShort = text.length <= LONGEST_LINE;
    const match =
      isShort && section && typeof section === 'object' ? parseMatch(text, section, roster) : null;
    const row = isShort && section === 'opening' ? parseOpeningRow(text, roster) : null;
    const stage: RoundHeading | null = cup && isShort && section !== 'title' ? parseStageHeading(text) : null;
    const heading = match ? null : numbered(text);

    if (setting?.word === 'scorers') {
      const scorers = parseScorers(setting.value, roster);
      if (!above || !scorers || !matches.addScorers(above, scorers)) skipped.push(skip(source, 'ambiguous'));
      continue;
    }
    above = match;
    if (match) {
      if (!matches.add(match)) skipped.push(skip(source, 'repeated'));
    } else if (row && league.opening) {
      const { rows } = league.opening;
      if (rows.some(({ club }) => club === row.club)) skipped.push(skip(source, 'repeated'));
      else league = { ...league, opening: { ...league.opening, rows: [...rows, row] } };
    } else if (FORMAT_LINE.test(text)) section = null;
    else if (stage) {
      // The tolerant reader knows only rounds by their numbers.
      typed.push({ line, text: `Round ${stage.round}` });
      section = stage;
    } else if (setting && setting.word !== 'round') {
      const change = parseSetting(setting.word, setting.value, league, roster);
      adjustments.push(...(change?.adjustments ?? []));
      if (change) league = { ...league, ...change };
      else skipped.push(skip(source, 'ambiguous'));
    } else if (section === 'title') league = { ...league, name: parseText(text).slice(0, V1_LIMITS.text) };
    else if (heading?.word === 'opening' || heading?.word === 'unrankedOpening') {
      leaveRound(line);
      section = 'opening';
      league = {
        ...league,
        opening: { round: heading.number, ranked: heading.word === 'opening', rows: [] },
      };
    } else if (meaningOf(text) === 'end') leaveRound(line);
    else if (meaningOf(text) !== 'columns') {
      typed.push(source);
      // Under a heading that somebody typed, the tolerant reader takes every line.
      const isTypedHeading = isShort && parseHeading(cleanLine(text))?.inPassing === false;
      section = parseRound(text) ?? (isTypedHeading ? null : section);
    }
  }
  return { league: { ...league, adjustments }, matches, typed, skipped };
}

export function readLog(source: readonly SourceLine[], today: Day): Result<Reading, ReadProblem> {
  const lines = source
    .map(({ line, text }) => ({ line, text: text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text !== '');
  const version = lines.map(({ text }) => FORMAT_LINE.exec(text)?.[1]).find(Boolean);
  if (Number(version) > LEAGUE_VERSION) return fail({ code: 'newer-log' });
  if (!lines.slice(1).some(({ text }) => meaningOf(text) === 'end')) {
    return fail({ code: 'log-cut-short' });
  }

  const settings = lines.flatMap(({ text }) => labelled(text) ?? []);
  const valuesOf = (wanted: Word): string[] =>
    settings.flatMap(({ word, value }) => (word === wanted ? value : []));
  const labels = valuesOf('clubs').flatMap(fieldsOf);
  if (new Set(labels).size > V1_LIMITS.clubs) return fail({ code: 'too-many-clubs' });
  const roster = new Roster(labels.filter((label) => nameInLabel(label).length <= V1_LIMITS.text));
  const { league, matches, typed, skipped } = parseLines(lines, roster);

  const added = listMatches(readLines(typed, roster.names), today);
  const notes: Note[] = [];
  if (added.ok) {
    const texts = new Map(typed.map(({ line, text }) => [line, text]));
    const assumed: number[] = [];
    for (const match of added.value.results.matches) {
      const { line, round } = match;
      if (!matches.addTyped(match, roster, league.opening?.round ?? 0)) {
        skipped.push(skip({ line, text: texts.get(line) ?? '' }, 'repeated'));
      } else if (round === null) assumed.push(line);
    }
    if (assumed.length > 0) notes.push({ code: 'round-assumed', lines: assumed });
  } else if (added.problem.code !== 'nothing-found') return added;

  const newClubs = unsaidLeague(roster.names).clubs.slice(league.clubs.length);
  if (newClubs.length > 0) notes.push({ code: 'clubs-added', clubs: newClubs.map(({ name }) => name) });
  const whole = { ...league, clubs: [...league.clubs, ...newClubs], matches: matches.list() };
  if (whole.clubs.length > V1_LIMITS.clubs) return fail({ code: 'too-many-clubs' });
  if (whole.matches.length > V1_LIMITS.matches) return fail({ code: 'too-many-matches' });
  const unread = added.ok ? added.value.skipped : 'skipped' in added.problem ? added.problem.skipped : [];
  const upgraded = withIdentity(whole, valuesOf('identity')[0] ?? '', Number(version));
  if (!upgraded) return fail({ code: 'damaged' });
  return ok({
    kind: 'log',
    league: upgraded,
    notes,
    skipped: [...skipped, ...unread].sort((a, b) => a.line - b.line),
  });
}
