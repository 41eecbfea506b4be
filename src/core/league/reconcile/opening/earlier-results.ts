import { type Counted, earlyDoubt, seemsCounted } from '../../brought-forward';
import { afterPlaying, gamesInHand, hiddenMatches, isCovered, mayBeLate } from '../../games-in-hand';
import { type ClubId, isDecided, type League, type Match, meetingKey, type Opening } from '../../league';
import { putMatches } from '../../matches';
import { openingLedger } from '../../opening-ledger';
import { byRound } from '../../rounds';
import { explainTotals } from './explain-totals';
import { findLateMatches } from './late-matches';

/** Whether results from rounds that the opening totals cover are part of those totals, or were played afterwards. */
export type Earlier = 'in-opening' | 'played-late';

export interface EarlierResults {
  readonly opening: Opening | null;
  /** Now listed, and taken out of the opening totals. */
  readonly restored: ReadonlySet<Match>;
  readonly refused: ReadonlyMap<Match, 'in-opening' | 'not-in-opening'>;
  /** The results that could be either, and how they were taken. With no likely `answer`, the user must give one. */
  readonly doubt: { readonly matches: readonly Match[]; readonly answer: Earlier | null } | null;
}

/** Those of the matches that can be late together. */
function withinGamesInHand(matches: readonly Match[], inHand: ReadonlyMap<ClubId, number>): Match[] {
  let left = inHand;
  return matches.filter((match) => {
    if (!mayBeLate(left, match)) return false;
    left = afterPlaying(left, match);
    return true;
  });
}

function takingOut(league: League, matches: readonly Match[]): { rest: League; taken: Match[] } {
  const ledger = openingLedger(league);
  const taken = matches.filter(ledger.takeOut);
  return { rest: { ...league, opening: ledger.rest() }, taken };
}

/** Sorts new matches in the rounds that the opening covers into those it holds and those played late, by its figures. */
export function settleCovered(
  league: League,
  matches: readonly Match[],
  choice: Earlier | null,
): EarlierResults {
  const earlier = matches.filter((match) => isCovered(league, match));
  const refused = new Map<Match, 'in-opening' | 'not-in-opening'>();
  if (earlier.length === 0) return { opening: league.opening, restored: new Set(), refused, doubt: null };

  const inHand = gamesInHand(league);
  const results = earlier.filter(isDecided);
  const open = results.filter((match) => mayBeLate(inHand, match));
  const sure = takingOut(
    league,
    results.filter((match) => !mayBeLate(inHand, match)),
  );
  const sureOnes = new Set(sure.taken);
  for (const match of earlier) {
    if (!isDecided(match) && !(match.status === 'postponed' && mayBeLate(inHand, match)))
      refused.set(match, 'in-opening');
    else if (!mayBeLate(inHand, match) && !sureOnes.has(match)) refused.set(match, 'not-in-opening');
  }

  const forced = findLateMatches(sure.rest, open, inHand) ?? new Set();
  const inside = takingOut(
    sure.rest,
    open.filter((match) => !forced.has(match)),
  );
  // Where a club's totals come out to exactly nothing, its results are proved to have been in them.
  const isUnproved = ({ home, away }: Match): boolean =>
    [home, away].every((club) => hiddenMatches(inside.rest, club) !== 0);
  const doubtful = inside.taken.filter(isUnproved);
  const late = new Set(withinGamesInHand([...forced, ...doubtful], inHand));
  const canBeLate = doubtful.filter((match) => late.has(match));

  // A late match comes alone; one that comes with the rest of its round may just as well be history.
  const comesAlone =
    sure.taken.length === 0 &&
    [...byRound(results).values()].every(({ length }) => length < Math.floor(league.clubs.length / 2));
  const answer = choice ?? (comesAlone && canBeLate.length === doubtful.length ? 'played-late' : null);
  const { rest, taken } =
    answer === 'played-late'
      ? takingOut(
          sure.rest,
          inside.taken.filter((match) => !late.has(match)),
        )
      : inside;
  return {
    opening: rest.opening,
    restored: new Set([...sure.taken, ...taken]),
    refused,
    doubt: canBeLate.length > 0 ? { matches: canBeLate, answer } : null,
  };
}

/** Which of these new matches the opening totals hold already. The `uncertain` ones need the user's word in `counted`. */
export function settleEarlierResults(
  league: League,
  matches: readonly Match[],
  choice: Earlier | null,
  counted: Counted,
): EarlierResults & { readonly uncertain: readonly Match[] } {
  const usual = settleCovered(league, matches, choice);
  const isWholeHistory = usual.opening === null && ![...usual.refused.values()].includes('not-in-opening');
  if (isWholeHistory) return { ...usual, uncertain: [] };

  const results = matches.filter(isDecided);
  const proved = explainTotals(league, results);
  const { uncertain, outside } = proved ? { uncertain: [], outside: results } : earlyDoubt(league, matches);
  const isCounted = (match: Match): boolean =>
    counted.get(meetingKey(match)) ??
    ((choice === 'in-opening' && isCovered(league, match)) || seemsCounted(league, match));
  // Until the answer, a result goes by its round and the games in hand, unless it seems to be otherwise.
  const inHand = gamesInHand(league);
  const isUsual = (match: Match): boolean =>
    isCovered(league, match) ? mayBeLate(inHand, match) || isCounted(match) : !isCounted(match);
  const answered = uncertain.filter((match) => counted.has(meetingKey(match)) || !isUsual(match));
  const placed = new Set([...answered, ...outside]);
  if (placed.size === 0) return { ...usual, uncertain };
  const inside = [...(proved ?? answered.filter(isCounted))];
  const { rest, taken } = takingOut(league, inside);
  const misfits = inside.filter((match) => !taken.includes(match));
  const others = settleCovered(
    putMatches(
      rest,
      [...placed].filter((match) => !misfits.includes(match)),
    ),
    matches.filter((match) => !placed.has(match)),
    choice,
  );
  return {
    ...others,
    restored: new Set([...taken, ...others.restored]),
    refused: new Map([...others.refused, ...misfits.map((match) => [match, 'not-in-opening'] as const)]),
    uncertain,
  };
}
