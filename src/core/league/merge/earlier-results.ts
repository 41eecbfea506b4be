import { isDecided, type League, type Match, type Opening } from '../league';
import { clubsWithGamesInHand, openingLedger } from '../opening';

/** Whether results from rounds that the opening totals cover are part of those totals, or were played afterwards. */
export type Earlier = 'in-opening' | 'played-late';

export interface EarlierResults {
  readonly opening: Opening | null;
  /** Now listed, and taken out of the opening totals. */
  readonly restored: ReadonlySet<Match>;
  readonly refused: ReadonlyMap<Match, 'in-opening' | 'not-in-opening'>;
  /** How the matches that could be either were taken; null if there are none. */
  readonly assumed: Earlier | null;
}

/** Sorts out new matches in rounds up to the opening's, so that each counts exactly once. */
export function settleEarlierResults(
  league: League,
  matches: readonly Match[],
  choice: Earlier | null,
): EarlierResults {
  const earlier = matches.filter((match) => match.round <= (league.opening?.round ?? 0));
  const inHand = earlier.length > 0 ? clubsWithGamesInHand(league) : new Set();
  const mayBeLate = ({ home, away }: Match): boolean => inHand.has(home) && inHand.has(away);
  const results = earlier.filter(isDecided);
  const ledger = openingLedger(league);
  const restored = new Set<Match>();
  const refused = new Map<Match, 'in-opening' | 'not-in-opening'>();

  for (const match of earlier) {
    if (!isDecided(match) && !(match.status === 'postponed' && mayBeLate(match)))
      refused.set(match, 'in-opening');
  }
  for (const match of results.filter((result) => !mayBeLate(result))) {
    if (ledger.takeOut(match)) restored.add(match);
    else refused.set(match, 'not-in-opening');
  }

  // Late matches come one or two at a time; whole rounds are history.
  const likely =
    restored.size > 0 || results.length > Math.max(1, league.clubs.length / 4) ? 'in-opening' : 'played-late';
  const assumed = choice ?? likely;
  const trial = openingLedger({ ...league, opening: ledger.rest() });
  const eitherWay = results.filter((result) => mayBeLate(result) && trial.takeOut(result));
  if (assumed === 'in-opening') for (const match of eitherWay) restored.add(match);
  const opening = (assumed === 'in-opening' ? trial : ledger).rest();
  return { opening, restored, refused, assumed: eitherWay.length > 0 && opening !== null ? assumed : null };
}
