import type { Scoring } from './rules';

export const COUNTS = ['played', 'won', 'drawn', 'lost', 'goalsFor', 'goalsAgainst'] as const;
export const FIGURES = ['points', ...COUNTS] as const;

export type Figure = (typeof FIGURES)[number];

/** A club's figures. Null is "unknown": the file that the league began from lacked that column. */
export type Totals = Readonly<Record<Figure, number | null>>;

/** One line of a league table. */
export interface ClubRecord extends Totals {
  readonly name: string;
}

/** The points that the wins, draws and defeats are worth, or null if those are unknown. */
export function earnedPoints({ won, drawn, lost }: Totals, scoring: Scoring): number | null {
  if (won === null || drawn === null || (lost === null && scoring.loss !== 0)) return null;
  return won * scoring.win + drawn * scoring.draw + (lost ?? 0) * scoring.loss;
}

export function goalDifference({ goalsFor, goalsAgainst }: Totals): number | null {
  return goalsFor === null || goalsAgainst === null ? null : goalsFor - goalsAgainst;
}
