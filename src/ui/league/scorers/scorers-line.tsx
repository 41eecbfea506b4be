import { Plus, TriangleAlert, Volleyball } from 'lucide-preact';
import type { VNode } from 'preact';
import { clubNames, type Match } from '../../../core/league/league';
import { countedScorers, goalsScored, keepsScorersOf } from '../../../core/league/scorers/counted';
import { needsReview } from '../../../core/league/scorers/players';
import { scorersText } from '../../../i18n/scorers';
import type { OwnProps } from '../widgets/changes';
import { listScorers } from '../widgets/scorers-text';
import { openScorers } from './scorers-sheet';

/** A match's scorers in one line, which opens their sheet. Tabbing from goal to goal passes it by. */
export function ScorersLine({ own, match }: OwnProps & { readonly match: Match }): VNode | null {
  const t = scorersText();
  const { league } = own;
  const clubs = [match.home, match.away];
  const isWrong = needsReview(league, match);
  if (!isWrong && !clubs.some((club) => keepsScorersOf(league, club) && goalsScored(match, club) > 0))
    return null;
  const named = clubs.flatMap((club) => listScorers(countedScorers(league, match, club)) || []).join(' · ');
  const [Icon, label] = isWrong ? [TriangleAlert, t.review] : named ? [Volleyball, named] : [Plus, t.title];
  return (
    <button
      type="button"
      class={isWrong ? 'note scorers-line wrong' : 'note scorers-line'}
      tabIndex={-1}
      onClick={() => openScorers(own, match)}
    >
      <Icon size={14} /> {label} <span class="spoken">({clubs.map(clubNames(league)).join(' – ')})</span>
    </button>
  );
}
