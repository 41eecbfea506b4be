import { type ClubId, clubNames, involves, type League } from '../../../core/league/league';
import { fileName } from '../../../formats/export/file-name';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import { saveFile } from '../../kit/save-file';

export function countDatedMatches(league: League, club: ClubId): number {
  return league.matches.filter((match) => match.date && involves(match, club)).length;
}

export async function downloadCalendar(league: League, club: ClubId): Promise<void> {
  const { makeCalendar } = await import('../../../formats/export/calendar-file');
  const file = {
    name: fileName(`${clubNames(league)(club)} ${league.season}`, 'ics'),
    type: 'text/calendar;charset=utf-8',
    content: makeCalendar(league, club, app.now()),
  };
  await saveFile(file, shareText().calendar.downloaded);
}
