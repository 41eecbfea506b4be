import { keptText } from '../../../i18n/kept';
import { viewerText } from '../../../i18n/viewer';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { acceptOffer } from '../../../state/league/viewer';
import type { Offer } from '../../../state/league/viewing';
import { confirm } from '../../kit/confirm';
import { loadForTap } from '../../kit/lazy';
import { notify } from '../../kit/overlays';
import { showLeague } from '../widgets/changes';

async function merge({ league, association, teams }: OpenLeague): Promise<void> {
  const { previewTeams } = await loadForTap(import('../import/teams-sheet'));
  const others = teams.map((team) => team.league).filter((other) => other !== league);
  previewTeams('link', { association, leagues: [league, ...others] }, {});
}

export async function accept(open: OpenLeague, offer: Offer): Promise<void> {
  const t = viewerText();
  const { update } = keptText().offer;
  if (offer.code === 'merge') return merge(open);
  const lost = offer.code === 'update' ? offer.resultsLost : 0;
  if (lost > 0 && !(await confirm({ title: update, text: t.changesResults(lost), yes: update }))) return;
  const key = await acceptOffer(app, open, offer);
  if (!key) return;
  showLeague(key);
  if (offer.code === 'keep' || offer.code === 'update') notify(offer.code === 'keep' ? t.kept : t.updated);
}
