import { factsOf } from '../history/facts';
import { historyOf } from '../history/history';
import type { League, Scorer } from '../league';
import { arePublic } from './counted';
import { withScorers } from './sides';

/**
 * The league as it may go out in a link or a published file, with no name that members may not see. What goes out
 * without names claims to have seen no scorers, so merging it deletes none.
 */
export function asMembersSee(league: League): League {
  const isPublic = ({ club }: Scorer): boolean => arePublic(league, club);
  if (league.matches.every(({ scorers = [] }) => scorers.every(isPublic))) return league;
  const matches = league.matches.map((match) =>
    match.scorers ? withScorers(match, match.scorers.filter(isPublic)) : match,
  );
  const [history, facts] = [historyOf(league), factsOf({ ...league, matches })];
  const stamps = Object.fromEntries(Object.entries(history.stamps).filter(([key]) => facts.has(key)));
  return { ...league, matches, history: { ...history, stamps, scorersSeen: {} } };
}
