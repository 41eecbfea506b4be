import { counted } from '../plural';

export default {
  praise: ['Perfect!', 'Brilliant!', 'Well done!', 'You got it!', 'That was close!', 'Just in time!'],
  lost: 'Not this time',
  itWas: (word: string): string => `The word was “${word}”.`,
  earned: (points: number, player: string): string => `+${points} points for ${player}`,
  claim: (points: number): string => `Keep my ${points} points`,
  replayed: 'This game was played before, so it earns no points.',
  forFun: 'This one was just for fun.',
  newSticker: 'See your new sticker',
  streak: (days: number): string => `${counted(days, 'day', 'days')} in a row`,
  tomorrow: 'There is another tomorrow',
  nextFruit: 'Another fruit',
  nextWord: 'Another word',
  todaysFruit: 'Today’s fruit',
  share: 'Share',
  challenge: 'Challenge',
  dare: 'Can you guess it?',
};
