import { memoized } from '../../../core/memoized';
import { app } from '../../../state/app';
import { createInPlace } from '../../../state/league/in-place';

/** The files on disk that a league was opened from. */
export const inPlaceFor = memoized((leagueKey) => ({
  table: createInPlace(app.documents, leagueKey, 'table'),
  league: createInPlace(app.documents, leagueKey, 'league'),
}));
