import { signal } from '@preact/signals';
import type { ClubId, League } from '../../core/league/league';
import { clubFinder, clubIdentity } from '../../core/league/names/club-identity';
import { type App, onePerApp } from '../app';
import type { OpenLeague } from './open-league';

const FOLLOWING_KEY = 'salao-following';

/** By a league's id, the club that this device follows in it. Its number may differ in the next link, so it goes by name. */
type Following = Readonly<Record<string, unknown>>;

function readFollowing({ preferences }: App): Following {
  return Object(preferences.read(FOLLOWING_KEY));
}

const followingOf = onePerApp((app) => signal(readFollowing(app)));

type Shown = Pick<OpenLeague, 'league' | 'own'>;

/** The club that screens mark: a member's own choice, or else the league's. */
export function followedClub(app: App, { league, own }: Shown): ClubId | null {
  const name = own ? null : followingOf(app).value[league.id];
  if (typeof name !== 'string') return league.ourClub;
  const same = league.clubs.find((club) => clubIdentity(club) === name);
  return same?.id ?? clubFinder(league)(name) ?? league.ourClub;
}

/** Choosing the league's own club, or none, goes back to following whichever the league names. */
export function follow(app: App, league: League, id: ClubId | null): void {
  const club = league.clubs.find((other) => other.id === id && id !== league.ourClub);
  const { [league.id]: _old, ...others } = { ...followingOf(app).peek(), ...readFollowing(app) };
  const following = club ? { ...others, [league.id]: clubIdentity(club) } : others;
  app.preferences.write(FOLLOWING_KEY, following);
  followingOf(app).value = following;
}
