import { counted } from '../plural';

export default {
  title: {
    table: 'Table',
    results: 'Results',
    log: 'Results log',
    'league-file': 'League file',
    link: 'Shared competition',
    backup: 'Backup',
  },
  changes: {
    file: 'What this file changes',
    text: 'What this text changes',
    link: 'What this link changes',
  },
  import: 'Import',
  reading: 'Reading…',
  imported: (round: string) => `Imported (${round}).`,
  nothingChanged: 'Nothing changed.',
  into: 'Goes into',
  newLeague: 'A new competition',
  leagueName: 'Name of the competition',
  defaultName: 'League',
  holds: (clubs: number, round: string) => `${counted(clubs, 'club', 'clubs')}, ${round}.`,
  winWorth: (points: number) => `A win is worth ${points} points in this table.`,
  otherSeason:
    'This contradicts most of what your competition has, so it may be another season’s. Nothing is ticked.',
  older: 'This is older than your competition. Tick only what you want back.',
  tableToFollow: 'The table will be',
  onlyMine: (count: number) =>
    `You keep ${counted(count, 'result', 'results')} that the other side does not have.`,
  noAge:
    'Nothing shows whether this is older or newer than your competition, so what would change yours is not ticked.',
  obstacle: {
    conflict: 'Say first which to keep, where both sides changed the same thing.',
    doubt: 'Say first whether those results are already in the totals.',
    'too-large':
      'The competition cannot hold so many clubs or matches. Untick some, or import it as a new competition.',
  },
  verdict: {
    ahead: 'This table is ahead of yours. The results that you entered are kept.',
    differs:
      'This table differs from yours, and may be from before a change of yours. Tick what you want from it.',
    'clubs-missing': 'This table lacks some of the league’s clubs, so it may be cut short. Get a whole copy.',
    'maybe-old':
      'This table has matches that you may have removed since. Tick it only if it is the newer one.',
    'far-ahead':
      'This table is several rounds ahead of yours, so it may be another season’s. Tick it only if it is this one’s.',
    contradicts:
      'This table does not agree with the results that you entered, so it may be from before a correction, or from another season. Your league stays as it is.',
    same: 'This is the same table that you already have. Nothing changes.',
    older: (round: string) =>
      `This table is old: yours is ${round}. Your newer results are kept, and nothing changes.`,
    zeros:
      'Every figure is zero. Importing starts a new season with these clubs, and keeps the old season as it is.',
  },
  differences: 'Differences: yours → the file’s',
  whoIs: (name: string) => `Which club is “${name}”?`,
  unknownClubs: 'Names to confirm',
  choose: 'Choose…',
  suggestion: (name: string) => `Yes, it is ${name}`,
  newClub: 'Another club: add it',
  skipClub: 'Leave it out',
  mustChoose: 'Say which club this is before importing.',
  nothingNew: 'There is nothing new here.',
  doubt: 'These clubs have games in hand, so the opened table may or may not include these results:',
  andMore: (count: number) => `…and ${count} more.`,
  inferred: 'No rounds were given, so they were worked out from the order of the matches, starting at',
  acceptAll: (count: number) => `Yes to all ${count}`,
  accepted: (count: number) => `${count} names confirmed`,
  oneByOne: 'One by one',
  mustAccept: 'Confirm these names before importing.',
  tidy: (written: string, tidied: string) => `Tidy the names: “${written}” becomes “${tidied}”`,
  sidesUnsure: 'A sentence did not say who played at home, so the club it names first did. Check it below.',
  otherLines: (count: number) => counted(count, 'line with no result', 'lines with no result'),
  official: {
    matches: 'Matches the official table.',
    differs: (clubs: number) => `${counted(clubs, 'club differs', 'clubs differ')} from the official table`,
    otherSeason: 'Is this page from another season?',
    otherSeasonHint: 'Its table is far from yours, so none of it will be imported unless you say so.',
    thisSeason: 'It is from this season',
    arrows: 'Before each arrow is your figure, and after it the official one.',
    position: 'Position',
    cause: {
      'missing-result': 'A result is probably missing. Paste that round too.',
      'extra-result':
        'You have more matches. The page may be old, or a result is here twice or was annulled.',
      'other-score': 'A score is probably different. Check their results in Rounds.',
      points: 'Only the points differ, probably after a deduction.',
      withdrawal: 'It has withdrawn. Record that in Clubs.',
      order: 'A tie is broken the other way. Check the tie-breaks in Rules.',
      'not-listed': 'It is not in the official table.',
    },
    join: 'Start from the official table',
    joinHint: 'It already includes these matches, which count once.',
    adopt: 'Take the official figures',
    adoptHint: 'Your results stay, and the missing ones can be added later.',
  },
  skipped: (count: number) => counted(count, 'line skipped', 'lines skipped'),
  line: (line: number) => `Line ${line}`,
  settled: { extraTime: 'a.e.t.', penalties: (score: string) => `${score} pens` },
  notOpened: 'The file was not opened',
};
