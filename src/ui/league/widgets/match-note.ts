import type { Match } from '../../../core/league/league';
import { clubNames, type League } from '../../../core/league/league';
import { formatDay } from '../../../i18n/dates';
import { roundsText } from '../../../i18n/rounds';
import { afterScore } from './cup-code';

export function scoreOf({ score }: Pick<Match, 'score'>): string {
  return score ? score.join('–') : '–';
}

/** "Foz 2–1 Ponte". */
export function matchText(league: League, match: Match): string {
  const nameOf = clubNames(league);
  return `${nameOf(match.home)} ${scoreOf(match)} ${nameOf(match.away)}`;
}

export function whenOf({ date, time }: Pick<Match, 'date' | 'time'>, style: 'short' | 'weekday'): string {
  return [date && formatDay(date, style), time].filter(Boolean).join(' · ');
}

/** The small print under a match: anything unusual, and when and where unless the heading already says. */
export function matchNote(match: Match, showsWhen: boolean): string {
  return [
    afterScore(match),
    roundsText().status[match.status],
    showsWhen && whenOf(match, 'short'),
    match.ground,
  ]
    .filter(Boolean)
    .join(' · ');
}
