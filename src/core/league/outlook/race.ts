import type { ClubId, League, Match, Pairing } from '../league';
import type { Scoring } from '../rules';
import type { Standing } from '../table';

/** A match won, drawn or lost by the home club, by any score. */
export type Result = 1 | 0 | -1;

export const RESULTS = [1, 0, -1] as const satisfies readonly Result[];

/** Looking for a club's best position, or its worst. */
export type Direction = 1 | -1;

/** Clubs that compete for the same places. Toward the worst position every sign is changed, so it is the same problem. */
export interface Race {
  readonly points: ReadonlyMap<ClubId, number>;
  /** Still to play. They may involve other clubs too. */
  readonly matches: readonly Pairing[];
  /** A win is worth at least a loss; a draw may be worth anything. */
  readonly scoring: Scoring;
}

/** The part of a season that is still open, for the clubs that compete for the same places. */
export interface RunIn {
  readonly league: League;
  readonly rows: readonly Standing[];
  readonly matches: readonly Match[];
}

/** Results taken as given, for some of a run-in's matches. */
export type Supposed = ReadonlyMap<Match, Result>;

function pointsFor(result: number, { win, draw, loss }: Scoring): number {
  return result === 0 ? draw : result > 0 ? win : loss;
}

export function raceOf({ league, rows, matches }: RunIn, supposed: Supposed, direction: Direction): Race {
  const { scoring } = league.rules;
  const points = new Map(rows.map((row) => [row.club, direction * row.points]));
  const earn = (club: ClubId, result: number): void => {
    const held = points.get(club);
    if (held !== undefined) points.set(club, held + direction * pointsFor(result, scoring));
  };
  for (const [{ home, away }, result] of supposed) {
    earn(home, result);
    earn(away, -result);
  }
  const [win, loss] = [direction * scoring.win, direction * scoring.loss];
  return {
    points,
    matches: matches.filter((match) => !supposed.has(match)),
    scoring: { win: Math.max(win, loss), draw: direction * scoring.draw, loss: Math.min(win, loss) },
  };
}
