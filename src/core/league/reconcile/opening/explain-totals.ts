import { type ClubId, involves, type League, type Match, type Opening } from '../../league';
import { tallyMatches } from '../../tally';
import { COUNTS } from '../../totals';

/** Matches played early or late, in all. */
const MOST_MOVED = 6;
const MOST_ROUNDS_GAINED = 2;
const MOST_TRIES = 20_000;

/**
 * The results that add up to exactly the opening totals, or to what those have more than `rest`: the results of the
 * first rounds, less a few postponed and with a few played early. Null if none were found.
 */
export function explainTotals(
  { opening, clubs, rules }: League,
  results: readonly Match[],
  rest: Opening | null = null,
): Set<Match> | null {
  if (!opening || opening.rows.some((row) => COUNTS.some((figure) => row[figure] === null))) return null;
  const figuresIn = (totals: Opening | null, club: ClubId): number[] => {
    const row = totals?.rows.find((other) => other.club === club);
    return COUNTS.map((figure) => row?.[figure] ?? 0);
  };
  const own = new Map(clubs.map(({ id }) => [id, results.filter((match) => involves(match, id))]));
  const missing = new Map(
    clubs.map(({ id }) => {
      const kept = figuresIn(rest, id);
      return [id, figuresIn(opening, id).map((total, at) => total - (kept[at] ?? 0))];
    }),
  );
  if ([...missing].some(([club, [played = 0]]) => played > (own.get(club)?.length ?? 0))) return null;

  const inside = new Set<Match>();
  function toggle(match: Match): void {
    const sign = inside.delete(match) ? 1 : -1;
    if (sign < 0) inside.add(match);
    const tallyOf = tallyMatches([match], rules.scoring);
    for (const club of [match.home, match.away]) {
      const before = missing.get(club) ?? [];
      missing.set(
        club,
        COUNTS.map((figure, at) => (before[at] ?? 0) + sign * tallyOf(club)[figure]),
      );
    }
  }

  let tries = MOST_TRIES;
  function search(moves: number, moved: readonly Match[]): boolean {
    const wrong = [...missing].filter(([, figures]) => figures.some(Boolean));
    const [first] = wrong;
    if (!first) return true;
    const fewestMoves = wrong.reduce((sum, [, [played = 0]]) => sum + Math.max(1, Math.abs(played)), 0) / 2;
    if (fewestMoves > moves) return false;
    return (own.get(first[0]) ?? []).some((match) => {
      if (moved.includes(match) || tries-- <= 0) return false;
      toggle(match);
      if (search(moves - 1, [...moved, match])) return true;
      toggle(match);
      return false;
    });
  }

  for (let moves = 0; moves <= MOST_MOVED; moves += 2) {
    for (let round = opening.round; round >= opening.round - MOST_ROUNDS_GAINED; round--) {
      for (const match of results) if (inside.has(match) !== match.round <= round) toggle(match);
      if (search(moves, [])) return inside;
    }
  }
  return null;
}
