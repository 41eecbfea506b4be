export default {
  check: 'Check or rename the columns',
  otherProgram: 'This file comes from another program. Salão will write it back in the same layout.',
  derived: (figures: string) => `Not in the file, and worked out from the rest: ${figures}.`,
  doubt: {
    'all-zero':
      'Every number is zero, so the file cannot show which column is which. Name them as the old program has them.',
    'empty-column': 'A column is zero for every club, so it was named by its place alone. Check it.',
    'lone-goals': 'There is a single goals column. Say whether it is goals for or against.',
    columns: 'The numbers can be read in more than one way. Check the name of each column.',
    'points-per-win': 'The file does not show what a win is worth. Check it.',
    name: 'More than one text could be the club’s name. Check it.',
    encoding: 'The accents can be read in more than one way. Check the names.',
    counters: 'A number outside the table may be the round or the count of clubs. Check it.',
  },
  column: (index: number, values: string) => `Column ${index}: ${values}…`,
  counter: (value: number) => `The number ${value}, outside the table`,
  other: 'Something else',
  counters: { count: 'Count of clubs', round: 'Round' },
  numberBytes: 'Size of each number',
  pointsPerWin: 'Points for a win',
  nameText: 'The club’s name',
  encoding: 'Accents',
  oddity: {
    played: (club: string, stated: number, expected: number) =>
      `${club}: the file says ${stated} played, but its wins, draws and defeats make ${expected}.`,
    goalDifference: (club: string, stated: number, expected: number) =>
      `${club}: the file gives a goal difference of ${stated}, but its goals make ${expected}.`,
    unlikely: (club: string, figure: string, stated: number) =>
      `${club}: ${stated} looks mistyped (${figure}).`,
    results: (won: number, lost: number) => `The wins add up to ${won} but the defeats to ${lost}.`,
    goals: (scored: number, conceded: number) =>
      `Goals for add up to ${scored} but goals against to ${conceded}.`,
    missing: (club: string) =>
      `The totals do not balance: the file may be cut short, with clubs missing after ${club}.`,
  },
  notWritten: 'The table file was not written',
  misfit: {
    tooLong: (club: string, most: number) =>
      `${club}: the name is too long for the record, which holds ${most} letters.`,
    character: (club: string, character: string) => `${club}: the record cannot hold “${character}”.`,
    number: (what: string, value: number, least: number, most: number) =>
      `${what}: ${value} does not fit in the record, which holds ${least} to ${most}.`,
    noRoom: (slots: number) => `The old program has room for ${slots} clubs only.`,
    damagedSource: 'The remembered layout is damaged. Open the old program’s file again.',
  },
  editClubs: 'Rename clubs',
  beforeWriting: 'Before writing the table file',
  writeAnyway: 'Write it anyway',
  warning: {
    stale: (count: number) => `Numbers that Salão does not understand, and leaves as they were: ${count}.`,
    unknown: (figures: string) =>
      `These figures are unknown, so they keep their old value or are written as 0: ${figures}.`,
    newRecords: (clubs: string) => `The old program’s other details are blank for ${clubs}.`,
  },
};
