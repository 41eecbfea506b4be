import type { Day } from '../../days';
import { countedMatches } from '../counted-matches';
import { formIn, inPlayingOrder } from '../form';
import { type ClubId, hasWithdrawn, involves, isDecided, type League } from '../league';
import { meetingIn, type Next, type Summary, summaryOf } from '../summary';
import { bracketOf, clubOn } from './bracket';
import { type ClubStage, clubStage } from './club-stage';
import { knockoutMatches } from './fixtures';
import { groupWith } from './groups';

/** What lies ahead of a club that has no match with a known opponent. */
function nextStep(reached: ClubStage | null, club: ClubId): Next {
  if (reached?.kind === 'group' && !reached.isOut) return { kind: 'awaits-groups', meeting: null };
  if (reached?.kind !== 'in') return { kind: reached ? 'finished' : 'unknown', meeting: null };
  const leg = reached.tie?.state === 'waiting' && reached.tie.legs[0];
  if (!leg) return { kind: reached.tie ? 'unknown' : 'awaits-draw', meeting: null };
  return { kind: 'undecided', leg, opponent: clubOn(leg.home) === club ? leg.away : leg.home, meeting: null };
}

/** A club's summary in a cup: its group's while it plays there, and then the knockout's. */
export function cupSummaryOf(league: League, club: ClubId, today: Day): Summary {
  const bracket = bracketOf(league);
  const group = groupWith(bracket.groupStage, club);
  const inGroup = group && summaryOf(group.league, club, today);
  const knockout = knockoutMatches(bracket)
    .filter((match) => involves(match, club))
    .sort((a, b) => a.round - b.round);
  const results = [
    ...(group ? inPlayingOrder(countedMatches(group.league), club) : []),
    ...knockout.filter(isDecided),
  ];
  const last = knockout.findLast(isDecided);
  const toPlay = knockout.filter((match) => !isDecided(match));
  const awaited = toPlay.find(({ date, status }) => status === 'scheduled' && date !== null && date < today);
  const coming = toPlay.find((match) => match !== awaited);
  const isOff = coming?.status === 'postponed' && (coming.date ?? '') < today;
  const reached = clubStage(league, club);
  const hasLeft = hasWithdrawn(league, club);
  return {
    club,
    last: last ? { ...meetingIn(last, club), form: formIn(last, club) } : (inGroup?.last ?? null),
    progress: hasLeft ? { kind: 'withdrawn' } : reached ? { kind: 'stage', reached } : { kind: 'not-begun' },
    form: last ? results.slice(-5).map((match) => formIn(match, club)) : (inGroup?.form ?? []),
    awaited: awaited ? meetingIn(awaited, club) : (inGroup?.awaited ?? null),
    next: coming
      ? { kind: 'match', meeting: meetingIn(isOff ? { ...coming, date: null, time: null } : coming, club) }
      : inGroup?.next.meeting
        ? inGroup.next
        : nextStep(reached, club),
  };
}
