import { cupWithClubs } from '../cup/cup';
import { factsOf } from '../history/facts';
import { historyOf } from '../history/history';
import type { Club, ClubId, League } from '../league';
import { clubIdentity, clubKey } from '../names/club-identity';

/** The same league with other numbers for its clubs. */
export function renumberClubs(league: League, idOf: (club: ClubId) => ClubId): League {
  if (league.clubs.every(({ id }) => idOf(id) === id)) return league;
  const moved = <Item extends { readonly club: ClubId }>(item: Item): Item => ({
    ...item,
    club: idOf(item.club),
  });
  const renumbered = {
    ...league,
    clubs: league.clubs.map((club) => ({ ...club, id: idOf(club.id) })),
    matches: league.matches.map((match) => ({
      ...match,
      home: idOf(match.home),
      away: idOf(match.away),
      ...(match.scorers && { scorers: match.scorers.map(moved) }),
    })),
    adjustments: league.adjustments.map(moved),
    opening: league.opening && { ...league.opening, rows: league.opening.rows.map(moved) },
    ourClub: league.ourClub === null ? null : idOf(league.ourClub),
    handOrder: league.handOrder.map(idOf),
    ...(league.cup && { cup: cupWithClubs(league.cup, idOf) }),
    ...(league.settledTies && {
      settledTies: league.settledTies.map((tie) => ({ ...tie, clubs: tie.clubs.map(idOf) })),
    }),
  };
  const { history } = league;
  if (!history) return renumbered;
  const before = [...factsOf(league).keys()].map((key) => history.stamps[key] ?? '');
  const stamps = Object.fromEntries(
    [...factsOf(renumbered).keys()].map((key, index) => [key, before[index] ?? '']),
  );
  return { ...renumbered, history: { ...history, stamps } };
}

function spellingsOf(club: Club): string[] {
  return [clubIdentity(club), ...[club.name, ...club.aliases].map(clubKey)];
}

/** Each device numbers the clubs that it adds, so the other's are found by name. Gives the number that each has here. */
export function clubIdsHere(mine: League, theirs: League): (club: ClubId) => ClubId {
  const signs: ((own: Club, other: Club) => boolean)[] = [
    (own, other) => clubIdentity(own) === clubIdentity(other),
    (own, other) => spellingsOf(own).some((spelling) => spellingsOf(other).includes(spelling)),
    // A link of version 1 tells of a renamed club only by its number.
    (own, other) => !theirs.history && mine.id === theirs.id && own.id === other.id,
  ];
  const ids = new Map<ClubId, ClubId>();
  const free = new Set(mine.clubs);
  for (const isSame of signs) {
    for (const other of theirs.clubs.filter(({ id }) => !ids.has(id))) {
      const own = [...free].find((club) => isSame(club, other));
      if (own && free.delete(own)) ids.set(other.id, own.id);
    }
  }
  const taken = new Set(mine.clubs.map(({ id }) => id));
  for (const { id } of theirs.clubs.filter((club) => !ids.has(club.id))) {
    const unused = taken.has(id) ? Math.max(...taken) + 1 : id;
    taken.add(unused);
    ids.set(id, unused);
  }
  return (club) => ids.get(club) ?? club;
}

/** Their league in my club numbers. It has a history only if that can be trusted to tell which of us is later. */
export function alignedWith(mine: League, theirs: League): League {
  const history = historyOf(theirs);
  const isKnownStart = Object.keys(history.seen).some((device) => historyOf(mine).seen[device]);
  return renumberClubs(isKnownStart ? { ...theirs, history } : theirs, clubIdsHere(mine, theirs));
}
