import { counted } from '../plural';
import type en from './en';

export default {
  views: 'Visões da temporada',
  tables: 'Tabelas',
  chart: 'Evolução',
  grid: 'Resultados',
  outlook: 'Projeção',
  whatIf: 'E se…',
  afterRound: 'Tabela',
  now: 'Atual',
  venue: 'Jogos',
  venues: { all: 'Todos', home: 'Em casa', away: 'Fora' },
  hidden: (round: number) =>
    `A liga começou com os totais após a rodada ${round}. Os jogos somados neles são desconhecidos, por isso não aparecem aqui.`,
  noEarlierTables: (round: number) =>
    `A liga começou com totais, por isso as tabelas antes da rodada ${round} são desconhecidas.`,
  lastFive: 'Últimos cinco resultados',
  form: { won: 'vitória', drawn: 'empate', lost: 'derrota' },
  noResults: 'Ainda não há resultados. Eles aparecem aqui depois de lançados em Rodadas.',
  chartNeedsRounds: 'O gráfico aparece quando houver tabelas de duas rodadas. Lance a próxima em Rodadas.',
  chartTitle: 'Posição rodada a rodada',
  highlight: 'Time',
  compareWith: 'Comparar com',
  nobody: 'Nenhum',
  gridTitle: 'Grade de resultados',
  gridHint: 'Nas linhas, o mandante; nas colunas, o visitante, pelo número.',
  gridPart: 'Mandantes',
  place: (position: number, points: number) => `${position}º lugar · ${counted(points, 'ponto', 'pontos')}`,
  record: 'Campanha',
  results: 'Resultados',
  nextMatches: 'Próximos jogos',
  noNextMatches: 'Não há jogos marcados.',
  noSuchClub: 'Este time não está mais na liga.',
  backToTable: 'Voltar à tabela',
  roundShort: (round: number) => `R${round}`,
} satisfies typeof en;
