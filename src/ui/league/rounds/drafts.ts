import { memoized } from '../../../core/memoized';
import { app } from '../../../state/app';
import { createDraft } from '../../../state/league/draft';

/** The same one for a league each time, since it holds whatever storage refused. */
export const draftFor = memoized((leagueKey) => createDraft(app, leagueKey));
