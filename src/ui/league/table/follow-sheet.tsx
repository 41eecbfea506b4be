import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ClubId } from '../../../core/league/league';
import { leagueText } from '../../../i18n/league';
import { notesText } from '../../../i18n/notes';
import { app } from '../../../state/app';
import { follow } from '../../../state/league/follow';
import { followedClub } from '../../../state/league/following';
import type { OpenLeague } from '../../../state/league/open-league';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { ClubBadge } from '../widgets/badge';
import type { OpenProps } from '../widgets/changes';

function FollowSheet({ open, close }: OpenProps & Closable): VNode {
  const t = notesText().follow;
  const { league } = open;
  const followed = followedClub(app, open);
  const clubs = league.clubs.toSorted((a, b) => a.name.localeCompare(b.name));
  const choices: { id: ClubId | null; name: string }[] =
    league.ourClub === null ? [...clubs, { id: null, name: t.none }] : clubs;
  const choose = (id: ClubId | null): void => {
    follow(app, league, id);
    close();
    scrollTo(0, 0);
  };
  return (
    <Sheet title={t.label} close={close}>
      <p class="muted">{t.hint}</p>
      <div class="card list">
        {choices.map(({ id, name }) => (
          <button key={id} type="button" aria-pressed={id === followed} onClick={() => choose(id)}>
            {id !== null && <ClubBadge open={open} club={id} />}
            <span class="grow">
              {name} {id !== null && id === league.ourClub && <small>{leagueText().summary.ourClub}</small>}
            </span>
            {id === followed && <Check size={20} />}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

export function openFollowSheet(open: OpenLeague): void {
  openSheet((close) => <FollowSheet open={open} close={close} />);
}
