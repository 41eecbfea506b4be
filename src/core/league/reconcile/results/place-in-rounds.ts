import { isCovered } from '../../games-in-hand';
import { gainOf } from '../../history/fingerprints';
import { type ClubId, clubNames, isDecided, type League, type Match, pairKey } from '../../league';
import { LIMITS } from '../../limits';
import type { ListedMatch } from '../../listing';
import { roundToEnter } from '../../next-round';
import { openingLedger } from '../../opening-ledger';
import { reachedRound } from '../../rounds';
import { type IncomingMatch, inRound, type Refusal } from './incoming';
import { roundBook } from './round-book';

function unnumberedInOrder(fresh: readonly IncomingMatch[]): IncomingMatch[] {
  const unnumbered = fresh.filter((match) => match.round === null);
  const isDated = unnumbered.every((match) => match.date);
  return isDated
    ? unnumbered.sort((a, b) => Date.parse(a.date ?? '') - Date.parse(b.date ?? ''))
    : unnumbered;
}

/** Whether these are the results by which the last table that was opened moved the league on. */
function isInLastTable(league: League, fresh: readonly IncomingMatch[]): boolean {
  const gained = new Set(league.history?.lastTable);
  const isGained = (id: ClubId, goals: readonly number[]): boolean =>
    league.clubs.some((club) => club.id === id && gained.has(gainOf(club, goals)));
  const known = fresh.filter(
    ({ home, away, score }) => score && isGained(home, score) && isGained(away, score.toReversed()),
  );
  return known.length > 1 && known.length * 2 > fresh.length;
}

/** Where matches that name no round begin: at the start if the opening totals hold the first ones, or in the last round if they fit there. */
export function likelyFirstRound(league: League, fresh: readonly IncomingMatch[]): number {
  const hidden = Math.floor((league.opening?.rows.reduce((sum, row) => sum + (row.played ?? 0), 0) ?? 0) / 2);
  const ledger = openingLedger(league);
  const first = unnumberedInOrder(fresh).filter(isDecided).slice(0, hidden);
  const fitting = first.filter((match) => ledger.takeOut(inRound(match, 1))).length;
  // A few may be out of place, having been postponed.
  if (hidden > 0 && fitting >= hidden * 0.85) return 1;
  if (league.opening && isInLastTable(league, fresh)) return league.opening.round;
  const round = reachedRound(league);
  const rounds = roundBook(league.matches, round);
  const completesIt =
    !isCovered(league, { round }) && fresh.every((match) => rounds.busyClub(round, match) === undefined);
  return completesIt ? round : roundToEnter(league);
}

/** Gives each new match its round, and refuses those that do not fit in it. */
export function placeInRounds(
  league: League,
  fresh: readonly IncomingMatch[],
  firstRound: number,
): [Map<Match, ListedMatch>, Refusal[]] {
  const nameOf = clubNames(league);
  const rounds = roundBook(league.matches, firstRound);
  const placed = new Map<Match, ListedMatch>();
  const refusals: Refusal[] = [];
  const meetings = new Map<number, number>();
  const meet = (match: Match): unknown =>
    meetings.set(pairKey(match), (meetings.get(pairKey(match)) ?? 0) + 1);
  league.matches.forEach(meet);
  for (const incoming of [...fresh.filter((match) => match.round !== null), ...unnumberedInOrder(fresh)]) {
    const { listed } = incoming;
    const match = inRound(incoming, incoming.round ?? rounds.inferRound(incoming));
    const busy = rounds.busyClub(match.round, match);
    if (busy !== undefined) refusals.push({ listed, reason: 'twice-in-round', club: nameOf(busy) });
    else if (match.round > LIMITS.rounds || league.matches.length + placed.size >= LIMITS.matches)
      refusals.push({ listed, reason: 'too-many' });
    else if ((meetings.get(pairKey(match)) ?? 0) >= LIMITS.legs)
      refusals.push({ listed, reason: 'too-many-meetings' });
    else {
      meet(match);
      rounds.book(match);
      placed.set(match, listed);
    }
  }
  return [placed, refusals];
}
