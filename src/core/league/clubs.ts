import type { Colour } from '../colours';
import { tidyName } from '../names';
import { cupWithClubs } from './cup/cup';
import { type Club, type ClubId, involves, type League } from './league';
import { LIMITS } from './limits';
import { clubKey } from './names/club-identity';
import { handOrdersAmong } from './ties/settled-ties';

export type NameProblem = 'empty' | 'too-long' | 'taken' | 'too-many';

/** What stops a new club, or the club with this `id`, from having this name. */
export function nameProblem(league: League, typed: string, id?: ClubId): NameProblem | null {
  const name = tidyName(typed);
  if (name === '') return 'empty';
  if (name.length > LIMITS.nameLength) return 'too-long';
  if (league.clubs.some((club) => club.id !== id && clubKey(club.name) === clubKey(name))) return 'taken';
  return id === undefined && league.clubs.length >= LIMITS.clubs ? 'too-many' : null;
}

export function addClub(league: League, name: string): League {
  if (nameProblem(league, name)) return league;
  const id = Math.max(-1, ...league.clubs.map((club) => club.id)) + 1;
  return { ...league, clubs: [...league.clubs, { id, name: tidyName(name), aliases: [], withdrawal: null }] };
}

export function changeClub(league: League, id: ClubId, change: (club: Club) => Club): League {
  return { ...league, clubs: league.clubs.map((club) => (club.id === id ? change(club) : club)) };
}

export function rememberSpelling(club: Club, spelling: string): Club {
  const isKnown = [club.name, ...club.aliases].some((known) => clubKey(known) === clubKey(spelling));
  return isKnown ? club : { ...club, aliases: [...club.aliases, spelling] };
}

export function forgetSpelling(league: League, id: ClubId, spelling: string): League {
  return changeClub(league, id, (club) => ({
    ...club,
    aliases: club.aliases.filter((alias) => alias !== spelling),
  }));
}

/** The old name stays as an alias, so last week's files still find the club. */
export function renamed(club: Club, name: string): Club {
  if (name === club.name) return club;
  return rememberSpelling({ ...club, name, firstName: club.firstName ?? club.name }, club.name);
}

/** With no colour, the club has its default again. */
export function coloured({ colour: _old, ...club }: Club, colour: Colour | undefined): Club {
  return colour ? { ...club, colour } : club;
}

export function renameClub(league: League, id: ClubId, name: string): League {
  if (nameProblem(league, name, id)) return league;
  return changeClub(league, id, (club) => renamed(club, tidyName(name)));
}

/** Removes the club and its matches. To keep it in the table, withdraw it instead. */
export function removeClub(league: League, id: ClubId): League {
  const { opening } = league;
  return {
    ...league,
    clubs: league.clubs.filter((club) => club.id !== id),
    matches: league.matches.filter((match) => !involves(match, id)),
    adjustments: league.adjustments.filter(({ club }) => club !== id),
    opening: opening && { ...opening, rows: opening.rows.filter(({ club }) => club !== id) },
    ourClub: league.ourClub === id ? null : league.ourClub,
    ...handOrdersAmong(league, (club) => club !== id),
    ...(league.cup && { cup: cupWithClubs(league.cup, (club) => (club === id ? null : club)) }),
  };
}
