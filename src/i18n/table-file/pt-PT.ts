import type en from './en';

export default {
  check: 'Ver ou corrigir as colunas',
  otherProgram: 'Este ficheiro vem de outro programa. O Salão volta a escrevê-lo no mesmo formato.',
  derived: (figures: string) => `Não vem no ficheiro e foi calculado a partir do resto: ${figures}.`,
  doubt: {
    'all-zero':
      'Está tudo a zero, por isso o ficheiro não mostra que coluna é qual. Indique-as pela ordem do programa antigo.',
    'empty-column':
      'Uma coluna está a zero em todos os clubes e foi identificada só pela posição. Confirme-a.',
    'lone-goals': 'Há uma só coluna de golos. Diga se são os marcados ou os sofridos.',
    columns: 'Os números podem ler-se de mais de uma maneira. Confirme o nome de cada coluna.',
    'points-per-win': 'O ficheiro não mostra quanto vale a vitória. Confirme.',
    name: 'Há mais de um texto que pode ser o nome do clube. Confirme qual é.',
    encoding: 'Os acentos podem ler-se de mais de uma maneira. Confirme os nomes.',
    counters: 'Um número fora da tabela pode ser a jornada ou o total de clubes. Confirme.',
  },
  column: (index: number, values: string) => `Coluna ${index}: ${values}…`,
  counter: (value: number) => `O número ${value}, fora da tabela`,
  other: 'Outra coisa',
  counters: { count: 'Total de clubes', round: 'Jornada' },
  numberBytes: 'Tamanho de cada número',
  pointsPerWin: 'Pontos por vitória',
  nameText: 'O nome do clube',
  encoding: 'Acentos',
  oddity: {
    played: (club: string, stated: number, expected: number) =>
      `${club}: o ficheiro diz ${stated} jogos, mas vitórias, empates e derrotas somam ${expected}.`,
    goalDifference: (club: string, stated: number, expected: number) =>
      `${club}: o ficheiro dá ${stated} de diferença de golos, mas os golos dão ${expected}.`,
    unlikely: (club: string, figure: string, stated: number) =>
      `${club}: ${stated} parece engano (${figure}).`,
    results: (won: number, lost: number) => `As vitórias somam ${won}, mas as derrotas ${lost}.`,
    goals: (scored: number, conceded: number) =>
      `Os golos marcados somam ${scored}, mas os sofridos ${conceded}.`,
    missing: (club: string) =>
      `As contas não fecham: o ficheiro pode estar cortado, com clubes em falta depois de ${club}.`,
  },
  notWritten: 'O ficheiro da tabela não foi escrito',
  misfit: {
    tooLong: (club: string, most: number) =>
      `${club}: o nome é comprido demais para o ficheiro, que leva ${most} letras.`,
    character: (club: string, character: string) => `${club}: o ficheiro não aceita «${character}».`,
    number: (what: string, value: number, least: number, most: number) =>
      `${what}: ${value} não cabe no ficheiro, que aceita de ${least} a ${most}.`,
    noRoom: (slots: number) => `O programa antigo só tem lugar para ${slots} clubes.`,
    damagedSource: 'O formato memorizado está danificado. Abra de novo o ficheiro do programa antigo.',
  },
  editClubs: 'Mudar nomes de clubes',
  beforeWriting: 'Antes de escrever o ficheiro da tabela',
  writeAnyway: 'Escrever mesmo assim',
  warning: {
    stale: (count: number) => `Números que o Salão não entende e deixa como estavam: ${count}.`,
    unknown: (figures: string) =>
      `Estes números são desconhecidos, por isso ficam com o valor antigo ou a 0: ${figures}.`,
    newRecords: (clubs: string) => `Os outros dados do programa antigo ficam em branco para ${clubs}.`,
  },
} satisfies typeof en;
