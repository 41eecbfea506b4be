import { isCovered } from '../../games-in-hand';
import { factsOf, OPENING_KEY } from '../../history/facts';
import { isDecided, type League, type Match, meetingKey } from '../../league';
import { notTakenOut, openingLedger, takenOut } from '../../opening-ledger';
import { COUNTS } from '../../totals';
import { type Earlier, type EarlierResults, settleEarlierResults } from './earlier-results';

export interface Settled {
  readonly league: League;
  readonly doubt: EarlierResults['doubt'];
  /** Results that the totals must hold, but with another score. */
  readonly misfits: readonly Match[];
}

/**
 * A table does not say which rounds its matches belong to. It held the first of these results of later rounds if,
 * without them, its totals are exactly the other version's.
 */
function broughtForward(league: League, results: readonly Match[], other: League): Match[] {
  const spell = (opening: League['opening']): string =>
    (opening?.rows ?? [])
      .filter(({ played }) => played !== 0)
      .map((row) => `${row.club} ${COUNTS.map((figure) => row[figure])}`)
      .sort()
      .join();
  const ledger = openingLedger(league);
  const inOrder = results.toSorted((a, b) => a.round - b.round);
  for (const [index, match] of inOrder.entries()) {
    if (!league.opening || !ledger.takeOut(match)) break;
    if (spell(ledger.rest()) === spell(other.opening)) return inOrder.slice(0, index + 1);
  }
  return [];
}

/**
 * Gives a merged league the opening totals of `source`, one of the two versions. They are what is left of a table
 * without that version's results, so results that arrive from the `other` come out of them, and lost ones go back.
 */
export function settleOpening(
  merged: League,
  source: League,
  other: League,
  earlier: Earlier | null,
): Settled {
  const exists = (id: number): boolean => merged.clubs.some((club) => club.id === id);
  const resultsOf = ({ matches }: League): Map<string, Match> =>
    new Map(matches.filter(isDecided).map((match) => [meetingKey(match), match]));
  const [known, kept] = [resultsOf(source), resultsOf(merged)];
  const opening = source.opening && {
    ...source.opening,
    rows: source.opening.rows.filter(({ club }) => exists(club)),
  };
  const returned = openingLedger({ ...source, clubs: merged.clubs, opening });
  for (const [key, match] of known)
    if (opening && match.inOpening && !kept.has(key) && exists(match.home) && exists(match.away))
      returned.putBack(match);

  const base = {
    ...merged,
    opening: returned.rest(),
    matches: merged.matches.filter((match) => known.has(meetingKey(match))),
  };
  const arriving = [...kept].flatMap(([key, match]) =>
    !known.has(key) && isCovered(base, match) ? match : [],
  );
  // The other side has already told its late matches from the rest, if it began from the same table.
  const isSameTable = factsOf(source).get(OPENING_KEY)?.value === factsOf(other).get(OPENING_KEY)?.value;
  const { restored, refused, doubt } = isSameTable
    ? { restored: new Set(arriving.filter(({ inOpening }) => inOpening)), refused: new Map(), doubt: null }
    : settleEarlierResults(base, arriving, earlier);

  const ledger = openingLedger(base);
  const misfits = [...restored, ...refused.keys()].filter((match) => !ledger.takeOut(match));
  misfits.forEach(ledger.forceOut);
  const beyond = [...kept].flatMap(([key, match]) =>
    !known.has(key) && !isCovered(base, match) ? match : [],
  );
  const held = isSameTable
    ? beyond.filter(({ inOpening }) => opening && inOpening)
    : broughtForward({ ...base, opening: ledger.rest() }, beyond, other);
  const early = new Set(held.filter(ledger.takeOut));
  const matches = merged.matches.map((match) => {
    const isTakenOut =
      isDecided(match) &&
      (restored.has(match) ||
        early.has(match) ||
        refused.has(match) ||
        known.get(meetingKey(match))?.inOpening);
    return Boolean(isTakenOut) === Boolean(match.inOpening)
      ? match
      : isTakenOut
        ? takenOut(match)
        : notTakenOut(match);
  });
  return { league: { ...merged, matches, opening: ledger.rest() }, doubt, misfits };
}
