import { counted } from '../plural';

export default {
  play: 'Play',
  sendGame: 'Challenge a friend to this game',
  byNumber: 'Play by number',
  gameNumber: 'Game number',
  numberHint: 'The same number gives the same word on any device.',
  notANumber: 'Type the game’s number, such as 4821.',
  ownLists: 'My word lists',
  howToPlay: 'How to play',
  rules:
    'Guess the word a letter at a time, by tapping or typing. Each wrong letter costs one of six lives. A also reveals Á, Â and Ã, and C reveals Ç. A hint reveals a letter: you have two, but never for the last one.',
  points: 'Points',
  noPoints: 'A game played before, a two-player game and your own lists earn no points.',

  yourName: 'Your name',
  itIsMe: 'That’s me',
  withoutName: 'Play without a name',
  whyName: 'With a name, your wins go on the score board and you get an album of your own.',
  waiting: (points: number): string => `${points} points are waiting for a name to go on the score board.`,
  nowPlaying: (player: string): string => `${player} is playing. Who is next?`,

  statistics: 'Statistics',
  played: 'games',
  wins: 'won',
  streak: 'days in a row',
  bestStreak: 'best streak',
  lastWeek: 'Fruit of the day, last 7 days',
  days: { won: 'guessed', lost: 'lost', missed: 'not played' },
  comeBack: 'Today’s is done. There is a new fruit at midnight.',
  dailyWaits: 'Today’s fruit is waiting for you under “Daily”.',
  winsByMistakes: 'Wins, by mistakes made',
  noWins: 'Guess a fruit, and your wins will show up here.',
  mistakes: (count: number): string => counted(count, 'mistake', 'mistakes'),

  emptyAlbum: 'Every fruit that you guess is a sticker for this album.',
  albumOf: (player: string | null, count: number): string =>
    `${player ?? 'No name yet'}: ${counted(count, 'sticker', 'stickers')}`,
  sayName: 'Say who I am',
  otherPlayer: 'Change player',
  pages: { easy: 'Everyday fruits', hard: 'Rare fruits (Hard)', english: 'In English' },
  outOf: (found: number, all: number): string => `${found} of ${all}`,
  complete: 'Complete!',

  duel: 'One writes, the other guesses',
  duelHow: 'Type a word while your friend looks away, then hand over the device.',
  secret: 'Secret word',
  showSecret: 'Show what I type',
  clue: 'Clue (optional)',
  handOver: 'Hide it and start',
  swap: 'Swap and play again',
  secretProblems: {
    short: 'Type a word of at least two letters.',
    long: 'That is too long: 40 characters at most.',
    characters: 'Use only the letters A to Z, with or without accents, spaces and hyphens.',
    'not-saved': 'The game was not saved. Try again.',
  },
};
