import { type Day, daysBetween } from '../../../core/days';
import { clubNames, type League, type Match } from '../../../core/league/league';
import type { LastResult, Meeting, Progress, Summary } from '../../../core/league/summary';
import { formatDay } from '../../../i18n/dates';
import { ordinal } from '../../../i18n/figures';
import { leagueText } from '../../../i18n/league';
import { cupCode, roundName } from './cup-code';

/** "Won", or "Lost by forfeit". */
export function resultText({ match, form }: LastResult): string {
  return leagueText().summary[match.status === 'played' ? 'result' : 'offThePitch'][form];
}

/** "3rd place", or why there is none. */
export function progressText(progress: Progress): string {
  const t = leagueText().summary;
  if (progress.kind === 'place') return t.place(ordinal(progress.position));
  if (progress.kind === 'stage') return cupCode()?.clubStageName(progress.reached) ?? '';
  return progress.kind === 'withdrawn' ? t.withdrawn : t.notBegun;
}

type Timed = Pick<Match, 'date' | 'time' | 'round'> & Partial<Pick<Match, 'status'>>;

/** "Sunday 13 December, 15:00", or the round of a match with no day. Given `today`, it may say "tomorrow". */
export function whenText(league: League, { date, time, status, round }: Timed, today?: Day): string {
  const t = leagueText().summary;
  if (!date && status === 'postponed') return t.postponed;
  const near = date && today && [t.today, t.tomorrow][daysBetween(today, date)];
  const day = near || (date ? formatDay(date, 'weekday') : roundName(league, round).toLowerCase());
  return time ? `${day}, ${time}` : day;
}

/** "Away to Unidos do Cabeço". */
export function opponentText(league: League, { opponent, atHome }: Meeting): string {
  return leagueText().summary[atHome ? 'home' : 'away'](clubNames(league)(opponent));
}

/** One thing that lies ahead: when it is and, for a match, with whom and where. */
export interface Coming {
  readonly heading: string;
  readonly detail?: string;
  readonly match?: Match;
}

export function comingText(league: League, { awaited, next }: Summary, today?: Day): Coming[] {
  const t = leagueText().summary;
  const told = (meeting: Meeting | null, heading: (when: string) => string): Coming[] => {
    if (!meeting) return [];
    const { match } = meeting;
    const detail = [opponentText(league, meeting), match.ground].filter(Boolean).join(' · ');
    return [{ heading: heading(whenText(league, match, today)), detail, match }];
  };
  const late = told(awaited, t.awaited);
  if (next.kind === 'match') return [...late, ...told(next.meeting, t.next)];
  if (next.kind === 'undecided') {
    const detail = [cupCode()?.sideName(league, next.opponent), next.leg.ground].filter(Boolean).join(' · ');
    return [{ heading: t.next(whenText(league, next.leg, today)), detail }];
  }
  if (next.kind === 'bye') return [...late, { heading: t.bye(next.round) }, ...told(next.meeting, t.next)];
  return awaited ? late : [{ heading: t.nothingNext[next.kind] }];
}
