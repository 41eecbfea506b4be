import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { badgeFor } from '../../../core/league/badges';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import { heldLeagues } from '../../../state/league/held';
import { loadForTap } from '../../kit/lazy';
import { Shield } from '../widgets/badge';
import type { OpenProps, PageProps } from '../widgets/changes';
import './team-title.css';

export function TeamEmblem({ open: { association } }: OpenProps): VNode | null {
  return association?.name || association?.crest ? (
    <Shield badge={badgeFor(association.name, association)} />
  ) : null;
}

/** The league's name, which opens the list of the others if there are any. */
export function TeamTitle({ open, page }: PageProps): ComponentChildren {
  const choices = open.link === null ? heldLeagues(app) : open.teams;
  if (choices.every(({ league }) => league.id === open.league.id)) return open.league.name;
  const choose = async (): Promise<void> =>
    (await loadForTap(import('./switch-sheet'))).openSwitchSheet(open, page);
  return (
    <button
      type="button"
      class="team-title"
      aria-haspopup="dialog"
      title={leagueText().switchTeam}
      onClick={choose}
    >
      {open.league.name}
      <ChevronDown />
    </button>
  );
}
