import { type Form, formIn, inPlayingOrder } from './form';
import type { ClubId, Match } from './league';

/** Up to five results of each club that has any, the latest last. */
export function lastFiveOfAll(counted: readonly Match[]): Map<ClubId, Form[]> {
  const byClub = new Map<ClubId, Match[]>();
  for (const match of counted) {
    for (const club of [match.home, match.away]) {
      const own = byClub.get(club) ?? [];
      own.push(match);
      byClub.set(club, own);
    }
  }
  const lastFive = (club: ClubId, own: Match[]): Form[] =>
    inPlayingOrder(own, club)
      .slice(-5)
      .map((match) => formIn(match, club));
  return new Map([...byClub].map(([club, own]) => [club, lastFive(club, own)]));
}
