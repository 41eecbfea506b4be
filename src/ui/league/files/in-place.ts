import { memoized } from '../../../core/memoized';
import { createInPlace } from '../../../state/league/in-place';
import { tab } from '../../../state/tab';

/** The files on disk that a league was opened from. */
export const inPlaceFor = memoized((leagueKey) => ({
  table: createInPlace(tab.documents, leagueKey, 'table'),
  league: createInPlace(tab.documents, leagueKey, 'league'),
}));
