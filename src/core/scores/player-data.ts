import { entryOf, withList, without } from './dictionary';
import { editEntries } from './mondays';
import { addPlayer, findPlayer, removePlayer } from './score-board';
import { type Change, type PlayerData, SCORE_LIMITS, type Scores } from './scores';

/** Takes a player out of the scores with all that is theirs. `name` is spelt as on the board. */
export function takeOut(scores: Scores, name: string): { scores: Scores; data: PlayerData } {
  // A removal under this name was of an earlier player.
  const isTheirs = (change: Change): boolean => change.name === name && change.kind !== 'remove';
  const theirMondays = Object.entries(scores.mondays).flatMap(([monday, players]) => {
    const entries = entryOf(players, name);
    return entries ? [[monday, entries] as const] : [];
  });
  return {
    scores: {
      ...scores,
      totals: removePlayer(scores.totals, name),
      mondays: theirMondays.reduce(
        (left, [monday]) => editEntries(left, monday, name, () => []),
        scores.mondays,
      ),
      albums: without(scores.albums, name),
      player: scores.player?.toLowerCase() === name.toLowerCase() ? null : scores.player,
      history: scores.history.filter((change) => !isTheirs(change)),
    },
    data: {
      total: scores.totals[name] ?? 0,
      mondays: Object.fromEntries(theirMondays),
      album: entryOf(scores.albums, name) ?? [],
      history: scores.history.filter(isTheirs),
    },
  };
}

/** Puts a player's data under a name, on top of whatever that name has already. */
export function putIn(
  scores: Scores,
  wanted: string,
  { total, mondays, album, history }: PlayerData,
): Scores {
  const name = findPlayer(scores.totals, wanted) ?? wanted;
  return {
    ...scores,
    totals: addPlayer(scores.totals, name, (entryOf(scores.totals, name) ?? 0) + total),
    mondays: Object.entries(mondays).reduce(
      (all, [monday, theirs]) => editEntries(all, monday, name, (entries) => [...theirs, ...entries]),
      scores.mondays,
    ),
    albums: withList(scores.albums, name, [...new Set([...album, ...(entryOf(scores.albums, name) ?? [])])]),
    history: [...scores.history, ...history.map((change) => ({ ...change, name }))]
      .sort((a, b) => b.id - a.id)
      .slice(0, SCORE_LIMITS.history),
  };
}

/** Null if the new name is another player's. */
export function moveTo(scores: Scores, from: string, to: string): Scores | null {
  const taken = takeOut(scores, from);
  if (findPlayer(taken.scores.totals, to) !== undefined) return null;
  const player = taken.scores.player === scores.player ? scores.player : to;
  return { ...putIn(taken.scores, to, taken.data), player };
}
