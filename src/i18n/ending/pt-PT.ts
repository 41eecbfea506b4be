import { counted } from '../plural';
import type en from './en';

export default {
  praise: ['Perfeito!', 'Brilhante!', 'Muito bem!', 'Acertaste!', 'Foi por pouco!', 'Por um triz!'],
  lost: 'Não foi desta',
  itWas: (word) => `A palavra era «${word}».`,
  earned: (points, player) => `+${points} pontos para ${player}`,
  claim: (points) => `Guardar ${points} pontos`,
  replayed: 'Este jogo já tinha sido jogado, por isso não dá pontos.',
  forFun: 'Este foi só a brincar.',
  newSticker: 'Ver o cromo novo',
  streak: (days) => counted(days, 'dia a acertar', 'dias seguidos'),
  tomorrow: 'Amanhã há outra',
  nextFruit: 'Outra fruta',
  nextWord: 'Outra palavra',
  todaysFruit: 'Fruta de hoje',
  share: 'Partilhar',
  challenge: 'Desafiar',
  dare: 'Consegues adivinhar?',
} satisfies typeof en;
