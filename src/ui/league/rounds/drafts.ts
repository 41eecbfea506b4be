import { createDraft, type Draft } from '../../../state/league/draft';
import { tab } from '../../../state/tab';

const drafts = new Map<string, Draft>();

/** The same one each time, since it holds whatever storage refused. */
export function draftFor(leagueKey: string): Draft {
  const draft = drafts.get(leagueKey) ?? createDraft(tab, leagueKey);
  drafts.set(leagueKey, draft);
  return draft;
}
