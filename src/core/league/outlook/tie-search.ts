import { type ClubId, involves, type Match } from '../league';
import type { Budget } from './contest';
import type { Bound } from './escapes';
import { fewestAbove } from './fewest-above';
import { aheadAtBest, aheadByAnyScores, type FinalTie, settledCriteria, surelyAhead } from './final-tie';
import { type Direction, type Race, RESULTS, type Result, type RunIn, raceOf, type Supposed } from './race';

/** One end of one club's range. "Ahead" is above it toward the best position, and below it toward the worst. */
export interface End {
  readonly runIn: RunIn;
  readonly supposed: Supposed;
  readonly club: ClubId;
  readonly direction: Direction;
}

/** The question whether at most `allowed` clubs can finish ahead of one that ends on `total` points. */
interface Search extends End {
  readonly supposed: Map<Match, Result>;
  readonly total: number;
  readonly allowed: number;
  readonly budget: Budget;
  /** Set where goals leave a tie open, but no scores were found that win it. */
  inDoubt: boolean;
}

/** The tie search may take this share of the steps that an end has left. */
const SHARE_OF_STEPS = 1 / 20;

/** The fewest clubs ahead, if only the `lenient` ones may be level with the club without counting as ahead of it. */
function fewestOnPoints(club: ClubId, race: Race, lenient: readonly ClubId[], budget: Budget): Bound {
  const points = new Map<ClubId, number>();
  for (const [other, held] of race.points) {
    points.set(other, other === club || lenient.includes(other) ? held : held + 1);
  }
  return fewestAbove(club, { ...race, points }, budget);
}

function matchesLeft({ matches }: Race, club: ClubId): number {
  return matches.reduce((count, match) => count + Number(involves(match, club)), 0);
}

function canFinishOn(total: number, race: Race, club: ClubId): boolean {
  const { win, draw, loss } = race.scoring;
  const left = matchesLeft(race, club);
  const needed = total - (race.points.get(club) ?? 0) - left * loss;
  for (let wins = 0; wins <= left; wins++) {
    const draws = (needed - wins * (win - loss)) / (draw - loss);
    if (Number.isInteger(draws) && draws >= 0 && wins + draws <= left) return true;
  }
  return false;
}

/** The rivals that can finish level with the club, those with the most points first. */
function possiblyLevel({ club, total }: Search, race: Race): ClubId[] {
  return [...race.points]
    .filter(([other]) => other !== club && canFinishOn(total, race, other))
    .sort(([, a], [, b]) => b - a)
    .map(([other]) => other);
}

/** Tries results under which exactly the tie's clubs finish level. `known` is what its settled criteria said so far. */
function findsResults(search: Search, tie: FinalTie, known = { settled: -1, ahead: 0 }): boolean {
  const { runIn, supposed, club, direction, total, allowed, budget } = search;
  const race = raceOf(runIn, supposed, direction);
  budget.steps -= runIn.matches.length + race.points.size;
  if (budget.steps <= 0 || !tie.rivals.every((rival) => canFinishOn(total, race, rival))) return false;
  const onPoints = fewestOnPoints(club, race, tie.rivals, budget).count;
  if (onPoints + known.ahead > allowed) return false;

  const settled = settledCriteria(tie, supposed);
  const isNews = settled > known.settled;
  if (isNews) budget.steps -= runIn.league.matches.length;
  const ahead = isNews ? surelyAhead(tie, supposed, settled) : known.ahead;
  if (onPoints + ahead > allowed) return false;

  const open = runIn.matches.filter((match) => !supposed.has(match));
  const matchOf = (other: ClubId): Match | undefined => open.find((match) => involves(match, other));
  let next =
    open.find(({ home, away }) => tie.rivals.includes(home) && tie.rivals.includes(away)) ??
    tie.rivals.map(matchOf).find(Boolean);
  // If leniency lowers the count, a club counted as ahead may in truth be level, which would make it another tie.
  if (!next && fewestAbove(club, race, budget).count < onPoints) {
    const others = possiblyLevel(search, race).filter((other) => !tie.rivals.includes(other));
    if (!others.every(matchOf)) return false;
    next = others.map(matchOf).find(Boolean);
  }
  if (next) {
    const match = next;
    const found = RESULTS.some((result) => {
      supposed.set(match, result);
      return findsResults(search, tie, { settled, ahead });
    });
    supposed.delete(match);
    return found;
  }
  budget.steps -= (1 + tie.rivals.length) * runIn.league.matches.length;
  if (budget.steps > 0 && onPoints + aheadAtBest(tie, supposed) <= allowed) return true;
  search.inDoubt ||= onPoints + aheadByAnyScores(tie, supposed, settled) <= allowed;
  return false;
}

/** Tries every group of rivals that could finish level with the club, the small groups first. */
function findsTie(search: Search): boolean {
  const { runIn, supposed, club, direction, allowed, budget } = search;
  const race = raceOf(runIn, supposed, direction);
  function grow(rivals: readonly ClubId[], candidates: readonly ClubId[], size: number): boolean {
    if (rivals.length === size) return findsResults(search, { runIn, club, rivals, direction });
    for (const [index, candidate] of candidates.entries()) {
      const rest = candidates.slice(index);
      if (budget.steps <= 0 || rivals.length + rest.length < size) break;
      if (index > 0 && fewestOnPoints(club, race, [...rivals, ...rest], budget).count > allowed) break;
      if (grow([...rivals, candidate], rest.slice(1), size)) return true;
    }
    return false;
  }
  const candidates = possiblyLevel(search, race);
  return candidates.some((_, index) => grow([], candidates, index + 1));
}

/** The fewest clubs that can finish ahead of this one, on points and then by the league's tie-breaks. */
export function fewestAhead(end: End, steps: number): Bound {
  const { runIn, club, direction } = end;
  const budget = { steps };
  const race = raceOf(runIn, end.supposed, direction);
  const winningTies = fewestAbove(club, race, budget);
  if (!winningTies.proved) return winningTies;
  const losingTies = fewestOnPoints(club, race, [], budget);
  if (losingTies.proved && losingTies.count === winningTies.count) return winningTies;
  const { win, draw, loss } = runIn.league.rules.scoring;
  // Only then is it sure that the club does best by winning every match, and worst by losing them.
  if (!losingTies.proved || win <= draw || draw <= loss) return { ...winningTies, proved: false };

  const supposed = new Map(end.supposed);
  for (const match of runIn.matches) {
    if (supposed.has(match) || !involves(match, club)) continue;
    supposed.set(match, (match.home === club) === direction > 0 ? 1 : -1);
  }
  const total = raceOf(runIn, supposed, direction).points.get(club) ?? 0;
  budget.steps *= SHARE_OF_STEPS;
  for (let allowed = winningTies.count; allowed < losingTies.count; allowed++) {
    const search = { ...end, supposed, total, allowed, budget, inDoubt: false };
    const proved = findsTie(search);
    if (proved || search.inDoubt || budget.steps <= 0) return { count: allowed, proved };
  }
  return losingTies;
}
