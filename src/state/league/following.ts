import { signal } from '@preact/signals';
import type { ClubId } from '../../core/league/league';
import { clubFinder } from '../../core/league/names/club-finder';
import { clubIdentity } from '../../core/league/names/club-identity';
import { type App, onePerApp } from '../app';
import type { OpenLeague } from './open-league';

export const FOLLOWING_KEY = 'salao-following';

/** By a league's id, the club that this device follows in it. Its number may differ in the next link, so it goes by name. */
type Following = Readonly<Record<string, unknown>>;

export function readFollowing({ preferences }: App): Following {
  return Object(preferences.read(FOLLOWING_KEY));
}

export const followingOf = onePerApp((app) => signal(readFollowing(app)));

type Shown = Pick<OpenLeague, 'league' | 'own'>;

/** The club that screens mark: a member's own choice, or else the league's. */
export function followedClub(app: App, { league, own }: Shown): ClubId | null {
  const name = own ? null : followingOf(app).value[league.id];
  if (typeof name !== 'string') return league.ourClub;
  const same = league.clubs.find((club) => clubIdentity(club) === name);
  return same?.id ?? clubFinder(league)(name) ?? league.ourClub;
}
