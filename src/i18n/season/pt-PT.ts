import { counted } from '../plural';
import type en from './en';

export default {
  views: 'Vistas da época',
  view: {
    tables: 'Tabelas',
    positions: 'Evolução',
    grid: 'Resultados',
    outlook: 'Contas',
    'what-if': 'E se…',
  },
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
  outlook: {
    title: 'Onde pode acabar cada clube',
    finalTitle: 'Onde acabou cada clube',
    left: (matches: number) => (matches === 1 ? 'Falta 1 jogo.' : `Faltam ${matches} jogos.`),
    working: 'A fazer as contas até ao fim da época…',
    range: (best: string, worst: string) => `${best} a ${worst}`,
    key: { now: 'hoje', range: 'possível', promoted: 'subida', relegated: 'descida' },
    badge: { champions: 'Campeão', promoted: 'Já subiu', safe: 'A salvo', relegated: 'Já desceu' },
    method:
      'Contam todos os resultados possíveis, e um empate em pontos pode cair para qualquer lado. Só se dá uma coisa por certa quando nenhum jogo a pode mudar.',
    unproved:
      'Um «?» e uma ponta esbatida marcam um limite que ficou por provar: o intervalo real pode ser menor, nunca maior.',
    setZones: 'Indicar quantos sobem e descem',
    canFinish: (best: string, worst: string) => `Pode acabar entre o ${best} e o ${worst}`,
    willFinish: (place: string) => `Vai acabar em ${place}`,
    finished: (place: string) => `Acabou em ${place}`,
    mostPoints: (matches: number, points: number) =>
      `Com ${counted(matches, 'jogo', 'jogos')} por fazer, chega no máximo a ${counted(points, 'ponto', 'pontos')}.`,
    open: {
      title: 'Ainda pode ser campeão.',
      promotion: 'Ainda pode subir.',
      relegation: 'Ainda não está a salvo.',
    },
    allClubs: 'Ver todos os clubes',
    missing: {
      title: 'Faltam jogos no calendário',
      why: (clubs: number, legs: number, matches: string) =>
        `Com ${counted(clubs, 'clube', 'clubes')} e ${counted(legs, 'volta', 'voltas')}, a época tem ${matches} jogos. Sem os conhecer todos, não se pode dizer como acaba.`,
      noMatches: 'Não há jogos marcados para experimentar resultados.',
      addFixtures: 'Completar o calendário',
      wrongLegs: 'A época é mais curta?',
      setLegs: 'Indicar quantas voltas tem',
      askSecretary: 'Quem trata desta liga pode juntá-los e voltar a partilhá-la.',
    },
    whatIf: {
      intro: 'Experimente resultados e veja a tabela mexer. Nada fica guardado.',
      over: 'A época acabou: já não há resultados para experimentar.',
      seeOutlook: 'Ver como acabou',
      matches: 'Resultados a experimentar',
      tried: (count: number) => `Limpar ${counted(count, 'resultado', 'resultados')}`,
      swipe: (matches: number) => `${counted(matches, 'jogo', 'jogos')}: deslize`,
      wins: 'Ganha',
      draw: 'Empate',
      clubWins: (club: string) => `Ganha ${club}`,
      drawBetween: (home: string, away: string) => `Empate entre ${home} e ${away}`,
      settled: 'Com estes resultados, fica decidido',
    },
  },
} satisfies typeof en;
