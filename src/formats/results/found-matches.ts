import type { Day } from '../../core/days';
import type { Outcome } from '../../core/league/league';
import { LIMITS } from '../../core/league/limits';
import type { CupPlace, ListedMatch, ListedResults, ListedSection } from '../../core/league/listing';
import { clubKey } from '../../core/league/names/club-identity';
import { clubsOf } from '../../core/league/reconcile/sections';
import { memoized } from '../../core/memoized';
import { fail, ok, type Result } from '../../core/result';
import { plainNames } from './club-names';
import { knockoutIn, namesGroup } from './knockout';
import type { Moment } from './moments';
import {
  type Note,
  type ReadProblem,
  type SheetColumn,
  type Skipped,
  type SkipReason,
  type SourceLine,
  skip,
} from './reading';
import { isBye } from './remarks';
import { resolveDates } from './resolve-dates';
import { type ScorersText, scorersIn } from './scorers/in-match';
import type { FoundTable } from './standings/list-table';

/** A match as any reader finds it, before its limits are checked and its date is settled. */
export interface FoundMatch extends SourceLine, Moment {
  readonly round: number | null;
  readonly home: string;
  readonly away: string;
  readonly outcome: Outcome;
  readonly ground: string | null;
  /** The source has a date or time for it that could not be read. */
  readonly badMoment?: boolean;
  /** It has a round that is no number, such as "Final". */
  readonly badRound?: boolean;
  readonly sidesUnsure?: boolean;
  /** What else its line or row said. */
  readonly rest?: readonly string[];
  readonly scorers?: readonly ScorersText[];
  /** What the headings above it, or its own cell, say. */
  readonly knockout?: CupPlace;
  /** The season, série or age group that its own line or row names. */
  readonly section?: string;
}

export interface Findings {
  title: string | null;
  readonly matches: FoundMatch[];
  readonly resting: { readonly line: number; readonly name: string }[];
  readonly tables: FoundTable[];
  /** Lines that gave a title, a round or a date. */
  readonly headings: SourceLine[];
  readonly columns?: readonly SheetColumn[];
  readonly skipped: Skipped[];
  readonly notes: Note[];
}

export function noFindings(): Findings {
  return { title: null, matches: [], resting: [], tables: [], headings: [], skipped: [], notes: [] };
}

export function isClubName(name: string): boolean {
  return name.length > 0 && name.length <= LIMITS.nameLength;
}

export function shortened(text: string | null): string | null {
  return text?.slice(0, LIMITS.nameLength).trim() || null;
}

function faultIn(
  { home, away, round, outcome }: FoundMatch,
  keyOf: (name: string) => string,
): SkipReason | null {
  if (!isClubName(home) || !isClubName(away)) return 'bad-name';
  if (keyOf(home) === keyOf(away)) return 'same-club';
  if (outcome.score?.some((goals) => !Number.isInteger(goals) || goals < 0 || goals > LIMITS.goals)) {
    return 'impossible-score';
  }
  return round !== null && (round < 1 || round > LIMITS.rounds) ? 'bad-round' : null;
}

/** A match listed as postponed or abandoned, and again in the same round when played, is one match. */
function withoutReplayed(matches: readonly FoundMatch[]): readonly FoundMatch[] {
  if (!matches.some(({ outcome }) => outcome.status === 'postponed')) return matches;
  const pairing = ({ round, home, away }: FoundMatch): string => `${round}\n${home}\n${away}`;
  const played = new Set(matches.filter(({ round, outcome }) => round && outcome.score).map(pairing));
  return matches.filter((match) => match.outcome.status !== 'postponed' || !played.has(pairing(match)));
}

export function withinLimits(section: Omit<ListedSection, 'headings'>): ReadProblem | null {
  if ((section.results?.matches.length ?? 0) > LIMITS.matches) return { code: 'too-many-matches' };
  return clubsOf(section).length > LIMITS.clubs ? { code: 'too-many-clubs' } : null;
}

/** The outcome, with what was said beside it: how it was settled, who scored, and whatever is neither. */
function toldOf(match: FoundMatch): Outcome & CupPlace & Pick<ListedMatch, 'listedScorers' | 'rest'> {
  if (!match.rest?.length && !match.scorers) return { ...match.outcome, ...match.knockout };
  const { details, outcome, rest: others } = knockoutIn(match.rest ?? [], match);
  const texts = [...others.map((text) => ({ text })), ...(match.scorers ?? [])];
  const { scorers, rest } = scorersIn(texts, match, outcome.status === 'played' ? outcome.score : null);
  return {
    ...outcome,
    ...match.knockout,
    ...details,
    ...(scorers && { listedScorers: scorers }),
    ...(rest.length > 0 && { rest: rest.join('; ') }),
  };
}

interface MatchListing {
  readonly results: ListedResults;
  readonly skipped: readonly Skipped[];
  readonly notes: readonly Note[];
}

/** The one gate that every listed match passes. `season` is any text that may tell the years of its dates. */
export function listMatches(
  findings: Findings,
  today: Day,
  season = findings.title,
): Result<MatchListing, Extract<ReadProblem, { code: 'nothing-found' }>> {
  const names = new Set<string>();
  for (const { home, away } of findings.matches) names.add(home).add(away);
  const [plain, keyOf] = [plainNames(names), memoized(clubKey)];
  const isEmptyPlace = memoized((name) => isBye(plain(name)));
  const skipped = [...findings.skipped];
  const idle = findings.resting.map(({ name }) => name);
  const sound = withoutReplayed(findings.matches).filter((match) => {
    const { home, away } = match;
    if (isEmptyPlace(home) || isEmptyPlace(away)) {
      idle.push(...[home, away].filter((name) => !isEmptyPlace(name)).map(plain));
      return false;
    }
    const fault = faultIn(match, keyOf);
    if (fault) skipped.push(skip(match, fault, match.round));
    return !fault;
  });
  skipped.sort((a, b) => a.line - b.line);
  if (sound.length === 0) return fail({ code: 'nothing-found', skipped });
  const resting = [...new Set(idle)].filter(isClubName);

  const dated = sound.map(({ date, outcome }) => ({ date, score: outcome.score }));
  const { days, notes } = resolveDates(dated, season, today);
  const lines = sound.flatMap(({ line, date, badMoment }, index) =>
    badMoment || (date && !days[index]) ? line : [],
  );
  if (lines.length > 0) notes.push({ code: 'date-dropped', lines });
  const roundless = sound.flatMap(({ line, badRound }) => (badRound ? line : []));
  if (roundless.length > 0) notes.push({ code: 'round-dropped', lines: roundless });

  const matches = sound.map((match, index): ListedMatch => {
    const { line, round, home, away, time, ground, sidesUnsure, section } = match;
    return {
      line,
      round,
      home: plain(home),
      away: plain(away),
      date: days[index] ?? null,
      time,
      ground: shortened(ground),
      ...(section && namesGroup(section) && { stage: 'groups' }),
      ...toldOf(match),
      ...(sidesUnsure && { sidesUnsure }),
    };
  });
  const parts = matches.flatMap(({ line, rest }) => (rest ? { line, text: rest } : []));
  if (parts.length > 0) notes.push({ code: 'text-dropped', parts });
  const results = { title: shortened(findings.title), matches, resting };
  return ok({ results, skipped, notes: [...findings.notes, ...notes] });
}
