import { memoized } from '../../../core/memoized';
import { createDraft } from '../../../state/league/draft';
import { tab } from '../../../state/tab';

/** The same one for a league each time, since it holds whatever storage refused. */
export const draftFor = memoized((leagueKey) => createDraft(tab, leagueKey));
