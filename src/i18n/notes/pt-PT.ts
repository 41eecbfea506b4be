import { counted } from '../plural';
import type en from './en';

export default {
  schedule: 'Horário dos jogos',
  filter: 'Filtrar: casa, fora, jornada, forma',
  adjustment: (club: string, signed: string, size: number) =>
    `${club}: ${signed} ${size === 1 ? 'ponto' : 'pontos'}`,
  origin: { ruling: '', file: 'como vinha na tabela aberta', carried: 'da fase anterior' },
  hidden: (round: number) =>
    `A liga começou com os totais após a jornada ${round}. Os jogos que lá estão somados são desconhecidos, por isso não aparecem aqui.`,
  unknownFigures: '«?» é um número que a tabela aberta não trazia.',
  outstanding: (count: number) => counted(count, 'jogo em atraso', 'jogos em atraso'),
  seeTies: (count: number) => (count === 1 ? 'Ver o desempate' : `Ver os ${count} desempates`),
  follow: {
    first: 'Seguir um clube',
    label: 'Clube a seguir',
    hint: 'A escolha fica neste aparelho e não muda nada para mais ninguém.',
    none: 'Nenhum',
    chooseOurs: 'Escolher o nosso clube',
  },
  ties: {
    ahead: (above: string, below: string, why: string) => `${above} à frente de ${below}: ${why}.`,
    figures: (criterion: string, above: string, below: string) => `${criterion} (${above} contra ${below})`,
    among: (criterion: string, clubs: number) => `${criterion} entre os ${clubs} clubes`,
    fileOrder: 'é a ordem da tabela aberta, até um deles jogar',
    hand: 'ordem definida à mão',
    nothing: (above: string, below: string) => `Nada separa ${above} e ${below}: partilham o lugar.`,
    criterion: {
      'h2h-points': 'pontos no confronto direto',
      'h2h-goal-difference': 'diferença de golos no confronto direto',
      'h2h-goals': 'golos no confronto direto',
      'h2h-away-goals': 'golos fora no confronto direto',
      'h2h-points-two-clubs': 'pontos no confronto direto, só entre dois clubes',
      'goal-difference': 'diferença de golos',
      'goal-average': 'quociente de golos',
      wins: 'vitórias',
      'goals-for': 'golos marcados',
      'fewest-played': 'menos jogos disputados',
      'fewest-against': 'menos golos sofridos',
    },
  },
} satisfies typeof en;
