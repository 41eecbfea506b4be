import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Desempates',
  level: (clubs: number, points: number) => `${clubs} times com ${counted(points, 'ponto', 'pontos')}`,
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
    'fewest-against': 'menos gols sofridos',
  },
  obstacle: {
    'not-all-met': 'O confronto direto ainda não conta: falta jogarem todos entre si.',
    'season-not-over': 'Nesta liga, o confronto direto só vale no fim da temporada.',
    'hidden-meetings':
      'O confronto direto não foi usado: os totais iniciais não dizem como terminaram os jogos entre eles.',
    'unknown-figures': 'Um critério não foi usado, por faltarem os números.',
  },
  miniTable: 'Jogos entre eles',
  putAbove: (club: string) => `Passar ${club} para cima`,
  ordered: 'Ordem salva.',
  shareAgain: 'Voltar a dividir a posição',
  keepOrder: 'Desempatar nesta ordem',
} satisfies typeof en;
