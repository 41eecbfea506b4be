import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Onde cada time pode terminar',
  finalTitle: 'Onde cada time terminou',
  left: (matches: number) => (matches === 1 ? 'Falta 1 jogo.' : `Faltam ${matches} jogos.`),
  working: 'Fazendo as contas até o fim da temporada…',
  range: (best: string, worst: string) => `${best} a ${worst}`,
  key: { now: 'hoje', range: 'possível', promoted: 'acesso', relegated: 'rebaixamento' },
  badge: { champions: 'Campeão', promoted: 'Já subiu', safe: 'Não cai mais', relegated: 'Rebaixado' },
  method:
    'Todos os resultados possíveis entram na conta, e um empate em pontos pode ir para qualquer lado. O selo só aparece quando nenhum jogo pode mudar a situação.',
  unproved:
    'Um “?” e uma ponta apagada marcam um limite que não foi provado: a faixa real pode ser menor, nunca maior.',
  setZones: 'Informar quantos sobem e caem',
  canFinish: (best: string, worst: string) => `Pode terminar entre o ${best} e o ${worst}`,
  willFinish: (place: string) => `Vai terminar em ${place}`,
  finished: (place: string) => `Terminou em ${place}`,
  mostPoints: (matches: number, points: number) =>
    `Com ${counted(matches, 'jogo', 'jogos')} pela frente, chega no máximo a ${counted(points, 'ponto', 'pontos')}.`,
  open: {
    title: 'Ainda pode ser campeão.',
    promotion: 'Ainda pode subir.',
    relegation: 'Ainda corre risco de cair.',
  },
  allClubs: 'Ver todos os times',
  missing: {
    title: 'A tabela de jogos está incompleta',
    why: (clubs: number, legs: number, matches: string) =>
      `Com ${counted(clubs, 'time', 'times')} e ${counted(legs, 'turno', 'turnos')}, a temporada tem ${matches} jogos. Sem conhecer todos, não dá para dizer como ela termina.`,
    noMatches: 'Não há jogos marcados para simular.',
    addFixtures: 'Completar a tabela de jogos',
    wrongLegs: 'A temporada é mais curta?',
    setLegs: 'Informar quantos turnos ela tem',
    askSecretary: 'Quem cuida desta liga pode incluir os jogos e compartilhar de novo.',
  },
  whatIf: {
    intro: 'Simule resultados e veja a tabela mudar. Nada é salvo.',
    over: 'A temporada terminou: não há mais jogos para simular.',
    seeOutlook: 'Ver como terminou',
    matches: 'Resultados a simular',
    tried: (count: number) => `Limpar ${counted(count, 'resultado', 'resultados')}`,
    swipe: (matches: number) => `${counted(matches, 'jogo', 'jogos')}: deslize`,
    wins: 'Vence',
    draw: 'Empate',
    clubWins: (club: string) => `Vence ${club}`,
    drawBetween: (home: string, away: string) => `Empate entre ${home} e ${away}`,
    settled: 'Com estes resultados, fica decidido',
  },
} satisfies typeof en;
