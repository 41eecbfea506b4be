import { Check, LayoutList } from 'lucide-preact';
import type { VNode } from 'preact';
import { associationText } from '../../../i18n/association';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { otherLeagues, ourTeams } from '../../../state/league/our-teams';
import { forgetLink } from '../../../state/league/remember-link';
import { LinkButton } from '../../kit/buttons';
import { closeSheets, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { type LeaguePage, leagueHref } from '../../routes';
import type { PageProps } from '../widgets/changes';
import { progressOf } from '../widgets/progress';
import { TeamLink } from './team-link';

function SwitchSheet({ open, page, close }: PageProps & Closable): VNode {
  const t = associationText().switcher;
  const teams = open.link === null ? ourTeams(app) : open.teams;
  const others = open.link === null ? otherLeagues(app) : [];
  // Rounds and clubs are one league's, so only the tab is kept.
  const tab = page.tab === 'rounds' || page.tab === 'season' ? page.tab : 'table';
  const row = (team: OpenLeague): VNode => {
    const remark = others.includes(team) && t.access[team.access];
    return (
      <TeamLink key={team.key} team={team} page={{ tab }} aria-current={team === open}>
        <span class="grow">
          <strong>{team.league.name}</strong>{' '}
          <small>{[progressOf(team.league), remark].filter(Boolean).join(' · ')}</small>
        </span>
        {team === open && <Check size={20} />}
      </TeamLink>
    );
  };
  return (
    <Sheet title={leagueText().switchTeam} close={close}>
      {teams.length > 1 && (
        <div class="card list">
          <a href={leagueHref({ tab: 'association' }, open.link)}>
            <LayoutList size={24} />
            <span>
              <strong>{t.all}</strong> <small>{t.allHint}</small>
            </span>
          </a>
        </div>
      )}
      {teams.length > 0 && <div class="card list">{teams.map(row)}</div>}
      {others.length > 0 && (
        <>
          <h3>{t.others}</h3>
          <div class="card list">{others.map(row)}</div>
        </>
      )}
      {[...teams, ...others].some(({ access, link }) => access === 'link' && link === null) && (
        <LinkButton label={t.forget} onClick={() => forgetLink(app).then(closeSheets)} />
      )}
    </Sheet>
  );
}

export function openSwitchSheet(open: OpenLeague, page: LeaguePage): void {
  openSheet((close) => <SwitchSheet open={open} page={page} close={close} />);
}
