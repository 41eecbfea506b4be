import { isCovered } from '../../games-in-hand';
import { factsOf } from '../../history/facts';
import { OPENING_KEY } from '../../history/subjects';
import { isDecided, type League, type Match, meetingKey } from '../../league';
import { notTakenOut, openingLedger, takenOut } from '../../opening-ledger';
import { type Earlier, type EarlierResults, settleCovered } from './earlier-results';
import { explainTotals } from './explain-totals';

export interface Settled {
  readonly league: League;
  readonly doubt: EarlierResults['doubt'];
  /** Results that the totals must hold, but with another score. */
  readonly misfits: readonly Match[];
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
  const fresh = [...kept].flatMap(([key, match]) => (known.has(key) ? [] : match));
  const [arriving, beyond] = [
    fresh.filter((match) => isCovered(base, match)),
    fresh.filter((match) => !isCovered(base, match)),
  ];
  // The other side has already told its late matches from the rest, if it began from the same table.
  const isSameTable = factsOf(source).get(OPENING_KEY)?.value === factsOf(other).get(OPENING_KEY)?.value;
  const proved = isSameTable
    ? new Set(fresh.filter((match) => match.inOpening && (opening || isCovered(base, match))))
    : explainTotals(base, fresh, other.opening);
  const { restored, refused, doubt } = proved
    ? { restored: new Set(arriving.filter((match) => proved.has(match))), refused: new Map(), doubt: null }
    : settleCovered(base, arriving, earlier);

  const ledger = openingLedger(base);
  const misfits = [...restored, ...refused.keys()].filter((match) => !ledger.takeOut(match));
  misfits.forEach(ledger.forceOut);
  const early = new Set(beyond.filter((match) => proved?.has(match) && ledger.takeOut(match)));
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
