import { entryOf, withList, without } from './dictionary';
import { type Belongings, type Change, HALL_LIMITS, type Hall } from './hall';
import { editEntries } from './mondays';
import { addPlayer, findPlayer, removePlayer } from './score-board';

/** Takes a player out of the hall with all that is theirs. `name` is spelt as on the board. */
export function takeOut(hall: Hall, name: string): { hall: Hall; belongings: Belongings } {
  // A removal under this name was of an earlier player.
  const isTheirs = (change: Change): boolean => change.name === name && change.kind !== 'remove';
  const theirMondays = Object.entries(hall.mondays).flatMap(([monday, players]) => {
    const entries = entryOf(players, name);
    return entries ? [[monday, entries] as const] : [];
  });
  return {
    hall: {
      ...hall,
      totals: removePlayer(hall.totals, name),
      mondays: theirMondays.reduce(
        (left, [monday]) => editEntries(left, monday, name, () => []),
        hall.mondays,
      ),
      albums: without(hall.albums, name),
      player: hall.player?.toLowerCase() === name.toLowerCase() ? null : hall.player,
      history: hall.history.filter((change) => !isTheirs(change)),
    },
    belongings: {
      total: hall.totals[name] ?? 0,
      mondays: Object.fromEntries(theirMondays),
      album: entryOf(hall.albums, name) ?? [],
      history: hall.history.filter(isTheirs),
    },
  };
}

/** Puts belongings under a name, on top of whatever that name has already. */
export function putIn(hall: Hall, wanted: string, { total, mondays, album, history }: Belongings): Hall {
  const name = findPlayer(hall.totals, wanted) ?? wanted;
  return {
    ...hall,
    totals: addPlayer(hall.totals, name, (entryOf(hall.totals, name) ?? 0) + total),
    mondays: Object.entries(mondays).reduce(
      (all, [monday, theirs]) => editEntries(all, monday, name, (entries) => [...theirs, ...entries]),
      hall.mondays,
    ),
    albums: withList(hall.albums, name, [...new Set([...album, ...(entryOf(hall.albums, name) ?? [])])]),
    history: [...hall.history, ...history.map((change) => ({ ...change, name }))]
      .sort((a, b) => b.id - a.id)
      .slice(0, HALL_LIMITS.history),
  };
}

/** Null if the new name is another player's. */
export function moveTo(hall: Hall, from: string, to: string): Hall | null {
  const taken = takeOut(hall, from);
  if (findPlayer(taken.hall.totals, to) !== undefined) return null;
  const player = taken.hall.player === hall.player ? hall.player : to;
  return { ...putIn(taken.hall, to, taken.belongings), player };
}
