import type { Day } from '../../core/days';
import { clubKey } from '../../core/league/clubs';
import type { Outcome } from '../../core/league/league';
import { LIMITS } from '../../core/league/limits';
import type { ListedMatch } from '../../core/league/listing';
import { memoized } from '../../core/memoized';
import { fail, ok, type Result } from '../../core/result';
import type { Moment } from './moments';
import {
  type Note,
  type Reading,
  type ReadProblem,
  type Skipped,
  type SkipReason,
  type SourceLine,
  skip,
} from './reading';
import { resolveDates } from './resolve-dates';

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
}

export interface Findings {
  title: string | null;
  readonly matches: FoundMatch[];
  readonly resting: string[];
  readonly skipped: Skipped[];
  readonly notes: Note[];
}

export function noFindings(): Findings {
  return { title: null, matches: [], resting: [], skipped: [], notes: [] };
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
function withoutReplayed(matches: readonly FoundMatch[]): FoundMatch[] {
  const pairing = ({ round, home, away }: FoundMatch): string => `${round}\n${home}\n${away}`;
  const played = new Set(matches.filter(({ round, outcome }) => round && outcome.score).map(pairing));
  return matches.filter((match) => match.outcome.status !== 'postponed' || !played.has(pairing(match)));
}

type ResultsReading = Extract<Reading, { kind: 'results' }>;

/** The one gate that every listed match passes, so that all of them fit in a league. */
export function listMatches(findings: Findings, today: Day): Result<ResultsReading, ReadProblem> {
  if (findings.matches.length > LIMITS.matches) return fail({ code: 'too-many-matches' });
  const keyOf = memoized(clubKey);
  const skipped = [...findings.skipped];
  const sound = withoutReplayed(findings.matches).filter((match) => {
    const fault = faultIn(match, keyOf);
    if (fault) skipped.push(skip(match, fault));
    return !fault;
  });
  skipped.sort((a, b) => a.line - b.line);
  if (sound.length === 0) return fail({ code: 'nothing-found', skipped });

  const resting = [...new Set(findings.resting)].filter(isClubName);
  const clubs = new Set([...sound.flatMap(({ home, away }) => [home, away]), ...resting].map(keyOf));
  if (clubs.size > LIMITS.clubs) return fail({ code: 'too-many-clubs' });

  const dated = sound.map(({ date, outcome }) => ({ date, score: outcome.score }));
  const { days, notes } = resolveDates(dated, findings.title, today);
  const lines = sound.flatMap(({ line, date, badMoment }, index) =>
    badMoment || (date && !days[index]) ? line : [],
  );
  if (lines.length > 0) notes.push({ code: 'date-dropped', lines });
  const roundless = sound.flatMap(({ line, badRound }) => (badRound ? line : []));
  if (roundless.length > 0) notes.push({ code: 'round-dropped', lines: roundless });

  const matches = sound.map(
    ({ line, round, home, away, outcome, time, ground }, index): ListedMatch => ({
      line,
      round,
      home,
      away,
      date: days[index] ?? null,
      time,
      ground: shortened(ground),
      ...outcome,
    }),
  );
  const results = { title: shortened(findings.title), matches, resting };
  return ok({ kind: 'results', results, skipped, notes: [...findings.notes, ...notes] });
}
