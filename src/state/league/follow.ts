import type { ClubId, League } from '../../core/league/league';
import { clubIdentity } from '../../core/league/names/club-identity';
import type { App } from '../app';
import { FOLLOWING_KEY, followingOf, readFollowing } from './following';

/** Choosing the league's own club, or none, goes back to following whichever the league names. */
export function follow(app: App, league: League, id: ClubId | null): void {
  const club = league.clubs.find((other) => other.id === id && id !== league.ourClub);
  const { [league.id]: _old, ...others } = { ...followingOf(app).peek(), ...readFollowing(app) };
  const following = club ? { ...others, [league.id]: clubIdentity(club) } : others;
  app.preferences.write(FOLLOWING_KEY, following);
  followingOf(app).value = following;
}
