import type { VNode } from 'preact';
import { clubNames, involves, isDecided, type Match } from '../../core/league/league';
import { pairingKey } from '../../core/league/pairings';
import { usualWhen } from '../../core/league/round-dates';
import { formatDay } from '../../i18n/dates';
import { tvText } from '../../i18n/tv';
import { app } from '../../state/app';
import { followedClub } from '../../state/league/following';
import type { TeamSlide } from '../../state/tv/slides';
import { ClubBadge } from '../league/widgets/badge';
import { afterScore } from '../league/widgets/cup-code';
import { scoreOf } from '../league/widgets/match-note';
import { Name } from './name';

/** The score or the kick-off, and under it what is unusual: a postponement, a forfeit, another day. */
function Between({ match, usualDay }: { readonly match: Match; readonly usualDay: string | null }): VNode {
  const { status, date, time } = match;
  const day = !isDecided(match) && date && date !== usualDay && formatDay(date, 'short');
  return (
    <span class="between">
      <strong class={match.score ? 'points' : undefined}>
        {(status === 'scheduled' && time) || scoreOf(match)}
      </strong>
      <small>{tvText().status[status] || afterScore(match) || day}</small>
    </span>
  );
}

export function Matches({
  slide: { team, matches },
}: {
  readonly slide: TeamSlide & { kind: 'results' | 'next' };
}): VNode {
  const nameOf = clubNames(team.league);
  const ours = followedClub(app, team);
  const usualDay = usualWhen(matches).date;
  return (
    <ul class="tv-matches" style={{ '--lines': matches.length > 8 ? 2 : 3 }}>
      {matches.map((match) => (
        <li key={pairingKey(match)} class={ours !== null && involves(match, ours) ? 'ours' : undefined}>
          <Name name={nameOf(match.home)} />
          <ClubBadge open={team} club={match.home} />
          <Between match={match} usualDay={usualDay} />
          <ClubBadge open={team} club={match.away} />
          <Name name={nameOf(match.away)} />
        </li>
      ))}
    </ul>
  );
}
