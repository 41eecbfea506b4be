import type { ClubId } from '../league';
import { type Budget, type Contest, OUTSIDE, type Rival } from './contest';
import { type Bound, fewestEscapes } from './escapes';
import type { Race } from './race';

interface Field {
  readonly rivals: readonly Rival[];
  /** One for each of the club's own matches; undefined where the opponent is no rival. */
  readonly opponents: readonly (Rival | undefined)[];
}

/** The club's rivals, supposing that each of its matches gives it the most and its opponent a loss. */
function fieldOf(club: ClubId, { points, matches, scoring }: Race): Field {
  const { win, draw, loss } = scoring;
  const own = matches.filter(({ home, away }) => home === club || away === club);
  const limit = (points.get(club) ?? 0) + own.length * Math.max(win, draw);
  const rivals: Rival[] = [];
  for (const [id, earned] of points) {
    if (id !== club) rivals[id] = { room: limit - earned, opponents: [], matches: OUTSIDE };
  }
  for (const { home, away } of matches) {
    const host = rivals[home];
    const visitor = rivals[away];
    // Each is charged now with the least that it can get, which leaves a choice only if a draw beats a loss.
    const least = home === club || away === club ? loss : Math.min(loss, draw);
    if (host) host.room -= least;
    if (visitor) visitor.room -= least;
    if (host && visitor && Math.min(win, draw) > loss) {
      host.opponents.push(visitor);
      visitor.opponents.push(host);
    }
  }
  return {
    rivals: rivals.filter(Boolean),
    opponents: own.map(({ home, away }) => rivals[home] ?? rivals[away]),
  };
}

/** The fewest clubs that can finish with more points than this one. */
export function fewestAbove(club: ClubId, race: Race, budget: Budget): Bound {
  const { win, draw, loss } = race.scoring;
  const contest = { win: win - loss, draw: Math.min(win, draw) - loss, steps: budget.steps };
  const bound = search(fieldOf(club, race), race, contest);
  budget.steps = contest.steps - race.matches.length - race.points.size;
  return bound;
}

function search({ rivals, opponents }: Field, { scoring }: Race, contest: Contest): Bound {
  const { win, draw, loss } = scoring;
  const floor = fewestEscapes(rivals, contest);
  if (draw <= win || !floor.proved) return floor;

  // Where a draw is worth more than a win, the club cannot have both its points and its opponent's loss.
  let fewest = Number.POSITIVE_INFINITY;
  function decide(match: number): void {
    contest.steps -= opponents.length + rivals.length;
    const { count, proved } = fewestEscapes(rivals, contest);
    if (!proved || contest.steps <= 0 || count >= fewest) return;
    if (match === opponents.length) {
      fewest = count;
      return;
    }
    const opponent = opponents[match];
    tryCharging(opponent ? [opponent] : [], draw - loss, match + 1);
    tryCharging(rivals, draw - win, match + 1);
  }
  function tryCharging(charged: readonly Rival[], points: number, next: number): void {
    if (fewest === floor.count || contest.steps <= 0) return;
    for (const rival of charged) rival.room -= points;
    decide(next);
    for (const rival of charged) rival.room += points;
  }
  decide(0);
  return contest.steps > 0 ? { count: fewest, proved: true } : { ...floor, proved: fewest === floor.count };
}
