import { fail, ok, type Result } from '../result';
import { changeClub } from './clubs';
import { unlistedMeetings } from './counted-matches';
import { hiddenMatches } from './games-in-hand';
import { type ClubId, involves, isDecided, type League, type Match, type Withdrawal } from './league';
import { putMatches } from './matches';
import { openingLedger, takenOut } from './opening-ledger';
import { reachedRound } from './rounds';

export type WithdrawalProblem =
  | { readonly code: 'not-in-opening'; readonly round: number }
  | { readonly code: 'results-missing'; readonly count: number };

/** The rounds whose result must be asked for, because it is to be voided but lies hidden in the opening totals. */
export function hiddenRoundsToVoid(
  league: League,
  club: ClubId,
  { matches, fromRound }: Withdrawal,
): number[] {
  if (matches !== 'void' || !league.opening || hiddenMatches(league, club) === 0) return [];
  const known = new Set(
    league.matches.filter((match) => involves(match, club) && isDecided(match)).map(({ round }) => round),
  );
  return Array.from({ length: league.opening.round }, (_, index) => index + 1).filter(
    (round) => round >= fromRound && !known.has(round),
  );
}

/** Whether it is known whom the club has played: not if the totals hide some, or the results begin in mid-season. */
export function knowsOpponents(league: League, club: ClubId): boolean {
  const { opening, matches } = league;
  return opening
    ? hiddenMatches(league, club) === 0
    : matches.length === 0 || matches.some(({ round }) => round === 1);
}

/** `hidden` are the club's results in those rounds. They are kept, so the withdrawal can be taken back. */
export function withdrawClub(
  league: League,
  club: ClubId,
  withdrawal: Withdrawal,
  hidden: readonly Match[] = [],
): Result<League, WithdrawalProblem> {
  const ledger = openingLedger(league);
  const misfit = hidden.find((match) => !ledger.takeOut(match));
  if (misfit) return fail({ code: 'not-in-opening', round: misfit.round });

  const listed = putMatches({ ...league, opening: ledger.rest() }, hidden.map(takenOut));
  const missing = (hiddenMatches(listed, club) ?? 0) - (withdrawal.fromRound - 1);
  if (withdrawal.matches === 'void' && missing > 0) return fail({ code: 'results-missing', count: missing });
  const unlisted =
    withdrawal.matches === 'awarded' &&
    knowsOpponents(listed, club) &&
    unlistedMeetings(listed, club).length > 0;
  const dated = { ...withdrawal, afterRound: reachedRound(league), ...(unlisted && { unlisted }) };
  return ok(changeClub(listed, club, (held) => ({ ...held, withdrawal: dated })));
}

export function reinstateClub(league: League, club: ClubId): League {
  return changeClub(league, club, (held) => ({ ...held, withdrawal: null }));
}
