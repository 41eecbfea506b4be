import { counted } from '../plural';
import type en from './en';

export default {
  views: 'Vistas da época',
  tables: 'Tabelas',
  chart: 'Evolução',
  grid: 'Resultados',
  outlook: 'Contas',
  whatIf: 'E se…',
  afterRound: 'Tabela',
  now: 'Atual',
  venue: 'Jogos',
  venues: { all: 'Todos', home: 'Em casa', away: 'Fora' },
  hidden: (round: number) =>
    `A liga começou com os totais após a jornada ${round}. Os jogos que lá estão somados são desconhecidos, por isso não aparecem aqui.`,
  noEarlierTables: (round: number) =>
    `A liga começou com totais, por isso não se conhecem as tabelas antes da jornada ${round}.`,
  lastFive: 'Últimos cinco resultados',
  form: { won: 'vitória', drawn: 'empate', lost: 'derrota' },
  noResults: 'Ainda não há resultados. Aparecem aqui depois de registados em Jornadas.',
  chartNeedsRounds:
    'O gráfico aparece quando houver tabelas de duas jornadas. Registe a seguinte em Jornadas.',
  chartTitle: 'Posição jornada a jornada',
  highlight: 'Clube',
  compareWith: 'Comparar com',
  nobody: 'Nenhum',
  gridTitle: 'Grelha de resultados',
  gridHint: 'Nas linhas, quem joga em casa; nas colunas, o visitante, pelo seu número.',
  gridPart: 'Clubes da casa',
  place: (position: number, points: number) => `${position}.º lugar · ${counted(points, 'ponto', 'pontos')}`,
  record: 'Balanço',
  results: 'Resultados',
  nextMatches: 'Próximos jogos',
  noNextMatches: 'Não há jogos marcados.',
  noSuchClub: 'Este clube já não está na liga.',
  backToTable: 'Voltar à tabela',
  roundShort: (round: number) => `J${round}`,
} satisfies typeof en;
