import type { ClubId, Goals, League, Match, Scorer } from '../league';
import { scorersOf } from './sides';

export function goalsIn(scorers: readonly Goals[]): number {
  return scorers.reduce((sum, { goals }) => sum + goals, 0);
}

/** The goals that a side scored on the pitch. A result given off it has none. */
export function goalsScored(match: Match, club: ClubId): number {
  return match.status === 'played' ? match.score[match.home === club ? 0 : 1] : 0;
}

/** With no club chosen as ours, keeping only ours would keep nobody's. */
export function keepsScorersOf({ onlyOurScorers, ourClub }: League, club: ClubId): boolean {
  return !onlyOurScorers || ourClub === null || club === ourClub;
}

/** Whether a side has more scorers than goals, as after a correction. They are kept, and none counts until they fit. */
export function areSetAside(match: Match, club: ClubId): boolean {
  return goalsIn(scorersOf(match, club)) > goalsScored(match, club);
}

/** The scorers to show and count for one side, which never exceed its score. */
export function countedScorers(league: League, match: Match, club: ClubId): Scorer[] {
  return keepsScorersOf(league, club) && !areSetAside(match, club) ? scorersOf(match, club) : [];
}

export function usesScorers({ matches }: Pick<League, 'matches'>): boolean {
  return matches.some(({ scorers }) => scorers);
}

/** Players may be children, so members see their names only where the secretary has said so. */
export function arePublic(league: League, club: ClubId): boolean {
  return Boolean(league.publishesScorers) && keepsScorersOf(league, club);
}
