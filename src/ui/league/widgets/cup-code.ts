// Screens that serve any competition read a cup through this, so that a plain league loads none of its code.
import { signal } from '@preact/signals';
import type { Day } from '../../../core/days';
import type { ClubId, League, Outcome } from '../../../core/league/league';
import { type Standings, type Summary, summaryOf } from '../../../core/league/summary';
import { leagueText } from '../../../i18n/league';
import { loadQuietly } from '../../kit/lazy';

type CupCode = typeof import('./cup/reading');

const loaded = signal<CupCode | null>(null);

/** For what is not drawn again when the code arrives, such as a picture. */
export async function loadCupCode(): Promise<CupCode> {
  loaded.value = await loadQuietly(import('./cup/reading'));
  return loaded.value;
}

/** Null until it has loaded, and then whatever asked for it is drawn again. */
export function cupCode(): CupCode | null {
  if (!loaded.value) loadCupCode();
  return loaded.value;
}

/** The league with every fixture listed. A cup's follow from its bracket. */
export function listed(league: League): League {
  return (league.cup && cupCode()?.withCupFixtures(league)) || league;
}

export function roundName(league: League, round: number): string {
  return league.cup ? (cupCode()?.cupRoundName(league, round) ?? '') : leagueText().round(round);
}

/** Null only while a cup's code is loading. */
export function summaryFor(league: League, club: ClubId, today: Day, standings: Standings): Summary | null {
  return league.cup
    ? (cupCode()?.cupSummaryOf(league, club, today) ?? null)
    : summaryOf(league, club, today, standings);
}

/** What follows a knockout match's score, such as its shoot-out. */
export function afterScore(outcome: Outcome): string {
  return outcome.score && (outcome.extraTime ?? outcome.penalties)
    ? (cupCode()?.afterScore(outcome) ?? '')
    : '';
}
