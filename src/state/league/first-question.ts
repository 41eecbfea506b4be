import type { Association } from '../../core/association/association';
import { type ClubId, clubNames, type League } from '../../core/league/league';
import { clubFinder } from '../../core/league/names/club-finder';
import type { App } from '../app';
import { associationOf } from './association';
import { markLeague } from './keeping';
import { leaguesOf } from './leagues';
import type { OwnLeague } from './open-league';

/** What a league still has to ask: its club, asked once for each league, or the association's name, once for all. */
export function firstQuestion(app: App, { key, league }: OwnLeague): 'club' | 'name' | null {
  const answered = leaguesOf(app).kept.value.filter(({ hasAsked }) => hasAsked);
  if (league.sample || answered.some((kept) => kept.key === key)) return null;
  if (league.ourClub === null) return 'club';
  return answered.length > 0 || associationOf(app).current.value?.name ? null : 'name';
}

/** The club that is ours in another league, or that has the association's name. */
export function likelyOurs(app: App, league: League): ClubId | null {
  const others = leaguesOf(app)
    .kept.value.filter(({ role, league: other }) => role === 'own' && !other.sample)
    .flatMap(({ league: other }) => (other.ourClub === null ? [] : clubNames(other)(other.ourClub)));
  const names = [...others, associationOf(app).current.value?.name ?? ''];
  return league.ourClub ?? names.map(clubFinder(league)).find((club) => club !== undefined) ?? null;
}

export function stopAsking(app: App, { key }: OwnLeague): Promise<boolean> {
  return markLeague(app, key, { hasAsked: true });
}

/** Stores what was answered; null leaves a thing as it is. False if storage refused. */
export async function answer(
  app: App,
  own: OwnLeague,
  ourClub: ClubId | null,
  named: Association | null,
): Promise<boolean> {
  const choose = (league: League): League =>
    league.ourClub !== ourClub && league.clubs.some(({ id }) => id === ourClub)
      ? { ...league, ourClub }
      : league;
  if (!(await own.change(choose))) return false;
  if (named && !(await associationOf(app).change((held) => ({ ...named, ...held, name: named.name }))))
    return false;
  return stopAsking(app, own);
}
