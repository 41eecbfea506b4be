import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Desempates',
  level: (clubs: number, points: number) => `${clubs} clubes com ${counted(points, 'ponto', 'pontos')}`,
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
    'fewest-against': 'menos golos sofridos',
  },
  obstacle: {
    'not-all-met': 'O confronto direto ainda não conta: falta jogarem todos entre si.',
    'season-not-over': 'Nesta liga, o confronto direto só conta no fim da época.',
    'hidden-meetings':
      'O confronto direto não foi usado: os totais iniciais não dizem como acabaram os jogos entre eles.',
    'unknown-figures': 'Um critério não foi usado, por faltarem os números.',
  },
  miniTable: 'Jogos entre eles',
  putAbove: (club: string) => `Passar ${club} para cima`,
  ordered: 'Ordem guardada.',
  shareAgain: 'Voltar a partilhar o lugar',
  keepOrder: 'Desempatar por esta ordem',
} satisfies typeof en;
