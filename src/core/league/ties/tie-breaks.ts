import { type ClubId, type Match, pairKey, type SettledTie } from '../league';
import { type Criterion, isHeadToHead, isHeadToHeadGoals, type Rules } from '../rules';
import { type Tally, tallyMatches } from '../tally';
import { goalDifference, type Totals } from '../totals';

export interface TiedClub extends Totals {
  readonly club: ClubId;
}

/** Why a club is listed above the next one with the same points. */
export type Verdict =
  | {
      readonly by: Criterion;
      readonly figures: readonly [above: number, below: number];
      /** The clubs in the mini-table, for a head-to-head criterion. */
      readonly among: readonly ClubId[];
    }
  | { readonly by: 'file-order' | 'hand' | 'nothing' };

export type Obstacle =
  'not-all-met' | 'not-all-legs' | 'season-not-over' | 'hidden-meetings' | 'unknown-figures';

export interface TieBreak<Row> {
  readonly order: readonly Row[];
  /** One for each pair of neighbours in `order`. */
  readonly verdicts: readonly Verdict[];
  /** Why some criteria could not be applied. */
  readonly obstacles: readonly Obstacle[];
}

export interface TieContext {
  readonly rules: Rules;
  /** The secretary's order for exactly these clubs, if there is one. */
  readonly handOrderOf: (clubs: readonly ClubId[]) => readonly ClubId[] | undefined;
  /** The counted matches among the tied clubs. */
  readonly meetings: readonly Match[];
  readonly hasHiddenMatches: (club: ClubId) => boolean;
  readonly isSeasonOver: () => boolean;
}

function figureFor(criterion: Criterion, totals: Totals, mini: Tally): number | null {
  const { goalsFor, goalsAgainst } = totals;
  switch (criterion) {
    case 'h2h-points':
    case 'h2h-points-two-clubs':
      return mini.points;
    case 'h2h-goal-difference':
      return mini.goalsFor - mini.goalsAgainst;
    case 'h2h-goals':
      return mini.goalsFor;
    case 'h2h-away-goals':
      return mini.awayGoals;
    case 'goal-difference':
      return goalDifference(totals);
    case 'goal-average':
      return goalsFor === null || goalsAgainst === null ? null : goalsFor && goalsFor / goalsAgainst;
    case 'wins':
      return totals.won;
    case 'goals-for':
      return goalsFor;
    case 'fewest-against':
      return goalsAgainst;
    case 'fewest-played':
      return totals.played;
  }
}

export function meetingsAmong(clubs: readonly ClubId[], matches: readonly Match[]): Match[] {
  const members = new Set(clubs);
  return matches.filter(({ home, away }) => members.has(home) && members.has(away));
}

interface MiniLeague {
  readonly clubs: readonly ClubId[];
  readonly tallyOf: (club: ClubId) => Tally;
  readonly obstacle: Obstacle | null;
  readonly goalsWait: boolean;
}

function miniLeague(rows: readonly TiedClub[], context: TieContext): MiniLeague {
  const { rules } = context;
  const clubs = rows.map((row) => row.club);
  const meetings = meetingsAmong(clubs, context.meetings);
  const pairs = (clubs.length * (clubs.length - 1)) / 2;
  const pairsMet = new Set(meetings.map(pairKey));

  let obstacle: Obstacle | null = null;
  if (meetings.length < pairs * rules.legs && clubs.filter(context.hasHiddenMatches).length > 1) {
    obstacle = 'hidden-meetings';
  } else if (rules.headToHeadFrom === 'season-end' && !context.isSeasonOver()) obstacle = 'season-not-over';
  else if (pairsMet.size < pairs) obstacle = 'not-all-met';
  const goalsWait = rules.headToHeadFrom === 'goals-after-all-legs' && meetings.length < pairs * rules.legs;
  return { clubs, tallyOf: tallyMatches(meetings, rules.scoring), obstacle, goalsWait };
}

/** Orders clubs that are level on points. Head-to-head is a mini-table of them all, never pair by pair. */
export function breakTie<Row extends TiedClub>(tied: readonly Row[], context: TieContext): TieBreak<Row> {
  const { criteria, reapplyHeadToHead } = context.rules;
  const lastHeadToHead = criteria.findLastIndex(isHeadToHead);
  const order: Row[] = [];
  const verdicts: Verdict[] = [];
  const obstacles = new Set<Obstacle>();

  function settleByHand(rows: readonly Row[]): void {
    const byHand = rows.length > 1 && context.handOrderOf(rows.map(({ club }) => club));
    order.push(...(byHand ? rows.toSorted((a, b) => byHand.indexOf(a.club) - byHand.indexOf(b.club)) : rows));
    for (let gap = 1; gap < rows.length; gap++) verdicts.push({ by: byHand ? 'hand' : 'nothing' });
  }

  function settle(rows: readonly Row[], step: number, mini: MiniLeague): void {
    const criterion = criteria[step];
    const startsAgain = reapplyHeadToHead && step > 0 && step === lastHeadToHead + 1;
    if (rows.length > 1 && rows.length < mini.clubs.length && startsAgain) {
      settle(rows, criteria.findIndex(isHeadToHead), miniLeague(rows, context));
    } else if (rows.length === 1 || criterion === undefined) settleByHand(rows);
    else if (criterion !== 'h2h-points-two-clubs') apply(criterion, rows, step, mini);
    else if (rows.length === 2) apply(criterion, rows, step, miniLeague(rows, context));
    else settle(rows, step + 1, mini);
  }

  function apply(criterion: Criterion, rows: readonly Row[], step: number, mini: MiniLeague): void {
    const byFigure = new Map<number, Row[]>();
    let obstacle = isHeadToHead(criterion) ? mini.obstacle : null;
    if (mini.goalsWait && isHeadToHeadGoals(criterion)) obstacle ??= 'not-all-legs';
    for (const row of rows) {
      const figure = figureFor(criterion, row, mini.tallyOf(row.club));
      if (figure === null) obstacle = 'unknown-figures';
      else byFigure.set(figure, [...(byFigure.get(figure) ?? []), row]);
    }
    if (obstacle) {
      obstacles.add(obstacle);
      settle(rows, step + 1, mini);
      return;
    }
    const direction = criterion.startsWith('fewest') ? 1 : -1;
    let above: number | undefined;
    for (const [figure, group] of [...byFigure].sort(([a], [b]) => direction * (a - b))) {
      if (above !== undefined) verdicts.push({ by: criterion, figures: [above, figure], among: mini.clubs });
      settle(group, step + 1, mini);
      above = figure;
    }
  }

  settle(tied, 0, miniLeague(tied, context));
  return { order, verdicts, obstacles: [...obstacles] };
}

export function isSameTie(a: SettledTie, b: SettledTie): boolean {
  return (
    a.played === b.played &&
    a.clubs.length === b.clubs.length &&
    a.clubs.every((club) => b.clubs.includes(club))
  );
}
