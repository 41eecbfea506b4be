import { counted } from '../plural';

type Limits = Readonly<Record<'matches' | 'minutes', number>>;

export default {
  title: 'Tournament day',
  date: 'Date',
  start: 'First match at',
  length: 'Match (min)',
  pause: 'Break (min)',
  pitches: 'Pitches',
  pitch: (number: number) => `Pitch ${number}`,
  matches: 'Matches on this day',
  part: { all: 'All that are left', groups: 'The groups', knockout: 'The knockout' },
  summary: (count: number, end: string) => `${counted(count, 'match', 'matches')}, ending at ${end}.`,
  running: (count: number): string =>
    count === 0
      ? 'Nobody plays twice running.'
      : `A team may play twice running on ${counted(count, 'occasion', 'occasions')}.`,
  alwaysRests: 'Always rest between matches, even if the day gets longer',
  replace: (count: number) => `Replace the date, time or ground of ${counted(count, 'match', 'matches')}`,
  confirmFirst: 'Tick the box to replace what was set, or cancel.',
  changed: 'The matches have just changed. Check the schedule and save again.',
  saved: 'Schedule saved.',
  problem: {
    'no-matches': (): string => 'There are no matches left to play here.',
    'too-many': ({ matches }: Limits) => `One day takes ${matches} matches at most.`,
    date: (): string => 'Choose the date.',
    start: (): string => 'Choose the time of the first match.',
    length: ({ minutes }: Limits) => `A match lasts from 1 to ${minutes} minutes.`,
    pause: ({ minutes }: Limits) => `The break is from 0 to ${minutes} minutes.`,
    'before-groups': () => 'The groups are not over by then. Choose a later day or time.',
    'past-midnight': (): string =>
      'The matches would end after midnight. Start earlier, shorten them or use more pitches.',
  },
  schedule: 'Schedule of the day',
  change: 'Lay out again',
  print: 'Print',
  columns: { time: 'Time', match: 'Match' },
};
