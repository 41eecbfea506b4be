import type { VNode } from 'preact';
import { type ClubId, clubNames, type League } from '../../../core/league/league';
import { isCovered } from '../../../core/league/opening';
import { roundsText } from '../../../i18n/rounds';

interface RestingProps {
  readonly league: League;
  readonly round: number;
  readonly free: readonly ClubId[];
}

/** The odd club out. In a round that the opening totals cover, it may well have played. */
export function Resting({ league, round, free }: RestingProps): VNode | null {
  const [club] = free;
  if (club === undefined || free.length > 1 || isCovered(league, { round })) return null;
  return <p class="muted">{roundsText().resting(clubNames(league)(club))}</p>;
}
