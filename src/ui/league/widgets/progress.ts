import type { League } from '../../../core/league/league';
import { lastRound, reachedRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';

/** "after round 9", or "no results yet". */
export function roundHeld(round: number): string {
  return round === 0 ? leagueText().notStarted : leagueText().afterRound(round);
}

/** "2026/27 · after round 9 of 18". */
export function progressOf(league: League): string {
  const [reached, last] = [reachedRound(league), lastRound(league)];
  const progress = roundHeld(reached) + (reached > 0 && last > reached ? leagueText().ofRounds(last) : '');
  return [league.season, progress].filter(Boolean).join(' · ');
}
