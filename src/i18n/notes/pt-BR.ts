import { counted } from '../plural';
import type en from './en';

export default {
  schedule: 'Horários dos jogos',
  filter: 'Filtrar: casa, fora, rodada, últimos jogos',
  adjustment: (club: string, signed: string, size: number) =>
    `${club}: ${signed} ${size === 1 ? 'ponto' : 'pontos'}`,
  origin: { ruling: '', file: 'como veio na tabela aberta', carried: 'da fase anterior' },
  hidden: (round: number) =>
    `A liga começou com os totais após a rodada ${round}. Os jogos somados neles são desconhecidos, por isso não aparecem aqui.`,
  unknownFigures: '“?” é um número que a tabela aberta não tinha.',
  outstanding: (count: number) => counted(count, 'jogo atrasado', 'jogos atrasados'),
  seeTies: (count: number) => (count === 1 ? 'Ver o desempate' : `Ver os ${count} desempates`),
  follow: {
    first: 'Acompanhar um time',
    label: 'Time para acompanhar',
    hint: 'A escolha fica neste aparelho e não muda nada para os outros.',
    none: 'Nenhum',
    chooseOurs: 'Escolher o nosso time',
  },
  ties: {
    ahead: (above: string, below: string, why: string) => `${above} à frente de ${below}: ${why}.`,
    figures: (criterion: string, above: string, below: string) => `${criterion} (${above} contra ${below})`,
    among: (criterion: string, clubs: number) => `${criterion} entre os ${clubs} times`,
    fileOrder: 'é a ordem da tabela aberta, até um deles jogar',
    hand: 'ordem definida à mão',
    nothing: (above: string, below: string) => `Nada separa ${above} e ${below}: dividem a posição.`,
    criterion: {
      'h2h-points': 'pontos no confronto direto',
      'h2h-goal-difference': 'saldo de gols no confronto direto',
      'h2h-goals': 'gols no confronto direto',
      'h2h-away-goals': 'gols fora no confronto direto',
      'h2h-points-two-clubs': 'pontos no confronto direto, só entre dois times',
      'goal-difference': 'saldo de gols',
      'goal-average': 'média de gols (goal average)',
      wins: 'vitórias',
      'goals-for': 'gols marcados',
      'fewest-played': 'menos jogos disputados',
      'fewest-against': 'menos gols sofridos',
    },
  },
} satisfies typeof en;
