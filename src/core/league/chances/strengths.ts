import type { ClubId, League, Score } from '../league';
import { exp } from './arithmetic';

/** On the scale of the logarithm of goals, where the average club has 0 of each. */
export interface Strength {
  /** Raises the club's goals and lowers its opponents'. */
  readonly quality: number;
  /** Raises the goals of both sides. */
  readonly openness: number;
}

/** What the season's goals say about a league. */
export interface Strengths {
  /** The logarithm of an average club's goals on neutral ground. */
  readonly level: number;
  readonly homeAdvantage: number;
  /** `doubt` is the standard deviation of the quality. */
  readonly clubs: ReadonlyMap<ClubId, Strength & { readonly doubt: number }>;
}

/** What is believed before any match, as a mean and a standard deviation. */
type Prior = readonly [mean: number, spread: number];

const LEVEL: Prior = [0.25, 0.5];
const HOME_ADVANTAGE: Prior = [0.14, 0.08];
const OPENNESS: Prior = [0, 0.06];
const USUAL_SPREAD_OF_QUALITY = 0.3;
/** The usual spread weighs as much as this many clubs, so a lopsided youth league can show a wider one. */
const CLUBS_BEHIND_USUAL_SPREAD = 8;
const SWEEPS = 50;

/** A figure being fitted, with the slope and the curvature of the log-likelihood along it. */
interface Estimate {
  value: number;
  slope: number;
  curvature: number;
  variance: number;
}

type Side = Readonly<Record<keyof Strength, Estimate>>;

interface Evidence {
  readonly home: Side;
  readonly away: Side;
  readonly advantage: Estimate;
  readonly matches: number;
  readonly goals: Score;
}

const estimate = (value = 0): Estimate => ({ value, slope: 0, curvature: 0, variance: 0 });
const side = (): Side => ({ quality: estimate(), openness: estimate() });

/** Goals scored on the pitch. The totals of an opened table count as matches with an average club on neutral ground. */
function evidenceOf(league: League, sides: ReadonlyMap<ClubId, Side>, advantage: Estimate): Evidence[] {
  const evidence: Evidence[] = [];
  for (const match of league.matches) {
    const [home, away] = [sides.get(match.home), sides.get(match.away)];
    if (home && away && match.status === 'played') {
      evidence.push({ home, away, advantage, matches: 1, goals: match.score });
    }
  }
  for (const { club, played, goalsFor, goalsAgainst } of league.opening?.rows ?? []) {
    const home = sides.get(club);
    if (home && played && goalsFor !== null && goalsAgainst !== null) {
      const goals = [goalsFor, goalsAgainst] as const;
      evidence.push({ home, away: side(), advantage: estimate(), matches: played, goals });
    }
  }
  return evidence;
}

function pull(figure: Estimate, slope: number, curvature: number): void {
  figure.slope += slope;
  figure.curvature += curvature;
}

function weigh({ home, away, advantage, matches, goals }: Evidence, level: Estimate): void {
  const both = level.value + home.openness.value + away.openness.value;
  const edge = advantage.value + home.quality.value - away.quality.value;
  const [scored, conceded] = [matches * exp(both + edge), matches * exp(both - edge)];
  const total = scored + conceded;
  const moreGoals = goals[0] + goals[1] - total;
  const widerMargin = goals[0] - goals[1] - (scored - conceded);
  for (const figure of [level, home.openness, away.openness]) pull(figure, moreGoals, total);
  for (const figure of [advantage, home.quality]) pull(figure, widerMargin, total);
  pull(away.quality, -widerMargin, total);
}

/** Half of Newton's step, and a short one, because every figure moves at once. */
function improve(figure: Estimate, [mean, spread]: Prior): void {
  const weight = 1 / (spread * spread);
  figure.variance = 1 / (figure.curvature + weight);
  const step = (figure.slope - (figure.value - mean) * weight) * figure.variance;
  figure.value += Math.max(-0.5, Math.min(0.5, step)) / 2;
  figure.slope = 0;
  figure.curvature = 0;
}

/** The likeliest strengths, if goals follow Poisson's law and clubs are pulled toward the average. */
export function fitStrengths(league: League): Strengths {
  const sides = new Map(league.clubs.map(({ id }) => [id, side()]));
  const [level, advantage] = [estimate(LEVEL[0]), estimate(HOME_ADVANTAGE[0])];
  const evidence = evidenceOf(league, sides, advantage);
  let spread = USUAL_SPREAD_OF_QUALITY;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const each of evidence) weigh(each, level);
    improve(level, LEVEL);
    improve(advantage, HOME_ADVANTAGE);
    let squares = CLUBS_BEHIND_USUAL_SPREAD * USUAL_SPREAD_OF_QUALITY * USUAL_SPREAD_OF_QUALITY;
    for (const { quality, openness } of sides.values()) {
      improve(quality, [0, spread]);
      improve(openness, OPENNESS);
      squares += quality.value * quality.value + quality.variance;
    }
    spread = Math.sqrt(squares / (CLUBS_BEHIND_USUAL_SPREAD + sides.size));
  }
  return {
    level: level.value,
    homeAdvantage: advantage.value,
    clubs: new Map(
      [...sides].map(([club, { quality, openness }]) => [
        club,
        { quality: quality.value, openness: openness.value, doubt: Math.sqrt(quality.variance) },
      ]),
    ),
  };
}

export const AVERAGE_CLUB: Strength = { quality: 0, openness: 0 };

/** No side is expected to score more, however lopsided the league. */
const MOST_EXPECTED_GOALS = 30;

/** The mean of one side's goals. `venue` is 1 at home and -1 away. */
export function expectedGoals(league: Strengths, own: Strength, other: Strength, venue: 1 | -1): number {
  const edge = venue * league.homeAdvantage + own.quality - other.quality;
  return Math.min(MOST_EXPECTED_GOALS, exp(league.level + own.openness + other.openness + edge));
}
