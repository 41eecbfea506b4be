import { counted } from '../plural';

export default {
  title: 'Add to a calendar',
  download: 'Download calendar file',
  holds: (matches: number) =>
    `${counted(matches, 'match', 'matches')} with a date. Open the file to add them to your calendar.`,
  undated: 'None of this club’s matches has a date yet.',
  howToDate: 'Dates are set in Rounds, with the button beside each match.',
  downloaded: (name: string) => `Open ${name} to add the matches to your calendar.`,
};
