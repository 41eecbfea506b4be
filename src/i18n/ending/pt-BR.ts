import { counted } from '../plural';
import type en from './en';

export default {
  praise: ['Perfeito!', 'Arrasou!', 'Mandou bem!', 'Acertou!', 'Foi por pouco!', 'Por um triz!'],
  lost: 'Não foi dessa vez',
  itWas: (word) => `A palavra era “${word}”.`,
  earned: (points, player) => `+${points} pontos para ${player}`,
  claim: (points) => `Guardar ${points} pontos`,
  replayed: 'Este jogo já foi jogado antes, então não vale pontos.',
  forFun: 'Este foi só por diversão.',
  newSticker: 'Ver a figurinha nova',
  streak: (days) => counted(days, 'dia acertando', 'dias seguidos'),
  tomorrow: 'Amanhã tem outra',
  nextFruit: 'Outra fruta',
  nextWord: 'Outra palavra',
  todaysFruit: 'Fruta de hoje',
  share: 'Compartilhar',
  challenge: 'Desafiar',
  dare: 'Você consegue adivinhar?',
} satisfies typeof en;
