import type en from './en';

const STAGES: Record<number, string> = {
  2: 'Final',
  4: 'Semifinais',
  8: 'Quartas de final',
  16: 'Oitavas de final',
};

const PLACES = ['', 'primeiro', 'segundo', 'terceiro', 'quarto', 'quinto'];

function placed(place: number): string {
  return PLACES[place] ?? `${place}º`;
}

export default {
  groupStage: 'Grupos',
  group: (letter: string) => `Grupo ${letter}`,
  groupRound: (round: number) => `Rodada ${round}`,
  lastOf: (clubs: number) => STAGES[clubs] ?? `${clubs / 2} avos de final`,
  nthStage: (number: number) => `${number}ª fase`,
  thirdPlace: 'Disputa do 3º lugar',
  legs: ['Ida', 'Volta'],
  tie: (number: number) => `Jogo ${number}`,
  side: {
    place: (place: string, letter: string) => `${place} do grupo ${letter}`,
    third: (place: number) => `Um dos melhores ${placed(place)}s`,
    winner: (tie: number) => `Vencedor do jogo ${tie}`,
    loser: (tie: number) => `Perdedor do jogo ${tie}`,
    bye: 'Folga',
  },
  by: {
    goals: '',
    'extra-time': 'Na prorrogação',
    'away-goals': 'Pelos gols fora de casa',
    penalties: 'Nos pênaltis',
    lots: 'Por sorteio ou outra regra',
    forfeit: 'Por W.O.',
    bye: 'Avança sem jogar',
  },
  level: 'Empate: falta decidir',
  afterExtraTime: 'prorr.',
  shootOut: (score: string) => `${score} pên.`,
  knockout: 'Chaveamento',
  short: { 4: 'Semis', 8: 'Quartas', 16: 'Oitavas', 32: '16 avos', 64: '32 avos' } as Record<number, string>,
  postponed: 'Adiado',
  versus: (first: string, second: string) => `${first} contra ${second}`,
  wonBy: (club: string) => `Venceu ${club}`,
  withoutTie: 'Sem jogo nesta fase',
  toBeDrawn: 'Aguardando sorteio',
  notDrawn: 'Esta fase ainda não tem jogos.',
  through: 'zona de classificação',
  bestThirds: (place: number) => `Melhores ${placed(place)}s`,
  whoGoesThrough: (top: number, thirds: number, place: number) =>
    `${top === 1 ? 'Avança o primeiro' : `Avançam os ${top} primeiros`} de cada grupo${thirds === 0 ? '' : thirds === 1 ? ` e o melhor ${placed(place)}` : ` e os ${thirds} melhores ${placed(place)}s`}`,
  unevenGroups: 'Nos grupos maiores, os jogos contra o lanterna não contam aqui.',
  enterResults: 'Lançar resultados',
  enterDraw: 'Lançar o sorteio',
  unsavedIn: (round: string) => `${round}: há resultados não salvos`,
  over: 'competição encerrada',
  inGroups: (round: number) => `Grupos, rodada ${round}`,
  leagueOnly:
    'A projeção, a evolução e a grade de resultados precisam de uma tabela única, por isso uma copa não tem.',
  setting: {
    draw: 'Sorteio',
    drawnAfresh: 'sorteio a cada fase',
    awayGoals: 'Gol fora de casa',
    thirdPlace: 'Disputa do 3º lugar',
    recalled: 'Times da repescagem',
    twoLegs: (stage: string) => `${stage} em ida e volta`,
    names: (stage: string) => `Nome de “${stage}”`,
  },
  at: {
    stage: (name: string, lastOf: number | null) =>
      `${(lastOf ?? 0) > 16 ? 'nos' : (lastOf ?? 0) > 2 ? 'nas' : 'na'} ${name}`,
    named: (name: string) => `na fase “${name}”`,
    thirdPlace: 'na disputa do 3º lugar',
  },
  reached: {
    inGroup: (place: string, letter: string) => `${place} do grupo ${letter}`,
    outInGroup: (place: string, letter: string) => `Eliminado: ${place} do grupo ${letter}`,
    in: (stage: string) => `Está ${stage}`,
    out: (stage: string) => `Eliminado ${stage}`,
    placed: ['Campeão', 'Vice-campeão', '3º lugar', '4º lugar'],
  },
} satisfies typeof en;
