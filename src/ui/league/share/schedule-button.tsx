import { Clock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hasTournamentDay } from '../../../core/league/day/has-day';
import { notesText } from '../../../i18n/notes';
import { Button } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import type { OpenProps } from '../widgets/changes';

/** The way to a tournament day's times, where there are any. */
export function ScheduleButton({ open }: OpenProps): VNode | null {
  const hasDay = useMemo(() => hasTournamentDay(open.league), [open.league]);
  const show = async (): Promise<void> => (await loadForTap(import('./schedule-sheet'))).openSchedule(open);
  return hasDay ? <Button icon={Clock} label={notesText().schedule} onClick={show} /> : null;
}
