import type en from './en';

export default {
  check: 'Ver ou corrigir as colunas',
  otherProgram: 'Este arquivo vem de outro programa. O Salão grava de volta no mesmo formato.',
  derived: (figures: string) => `Não está no arquivo e foi calculado a partir do resto: ${figures}.`,
  doubt: {
    'all-zero':
      'Está tudo zerado, por isso o arquivo não mostra qual coluna é qual. Indique na ordem do programa antigo.',
    'empty-column': 'Uma coluna está zerada em todos os times e foi identificada só pela posição. Confira.',
    'lone-goals': 'Há uma só coluna de gols. Diga se são gols pró ou contra.',
    columns: 'Dá para ler os números de mais de um jeito. Confira o nome de cada coluna.',
    'points-per-win': 'O arquivo não mostra quanto vale a vitória. Confira.',
    name: 'Mais de um texto pode ser o nome do time. Confira qual é.',
    encoding: 'Dá para ler os acentos de mais de um jeito. Confira os nomes.',
    counters: 'Um número fora da tabela pode ser a rodada ou o total de times. Confira.',
  },
  column: (index: number, values: string) => `Coluna ${index}: ${values}…`,
  counter: (value: number) => `O número ${value}, fora da tabela`,
  other: 'Outra coisa',
  counters: { count: 'Total de times', round: 'Rodada' },
  numberBytes: 'Tamanho de cada número',
  pointsPerWin: 'Pontos por vitória',
  nameText: 'O nome do time',
  encoding: 'Acentos',
  oddity: {
    played: (club: string, stated: number, expected: number) =>
      `${club}: o arquivo diz ${stated} jogos, mas vitórias, empates e derrotas somam ${expected}.`,
    goalDifference: (club: string, stated: number, expected: number) =>
      `${club}: o arquivo dá saldo de ${stated}, mas os gols dão ${expected}.`,
    unlikely: (club: string, figure: string, stated: number) =>
      `${club}: ${stated} parece erro de digitação (${figure}).`,
    results: (won: number, lost: number) => `As vitórias somam ${won}, mas as derrotas ${lost}.`,
    goals: (scored: number, conceded: number) =>
      `Os gols pró somam ${scored}, mas os gols contra ${conceded}.`,
    missing: (club: string) =>
      `As contas não fecham: o arquivo pode estar cortado, faltando times depois de ${club}.`,
  },
  notWritten: 'O arquivo da tabela não foi gravado',
  misfit: {
    tooLong: (club: string, most: number) =>
      `${club}: o nome é longo demais para o arquivo, que comporta ${most} letras.`,
    character: (club: string, character: string) => `${club}: o arquivo não aceita “${character}”.`,
    number: (what: string, value: number, least: number, most: number) =>
      `${what}: ${value} não cabe no arquivo, que aceita de ${least} a ${most}.`,
    noRoom: (slots: number) => `O programa antigo só tem lugar para ${slots} times.`,
    damagedSource: 'O formato memorizado está danificado. Abra de novo o arquivo do programa antigo.',
  },
  editClubs: 'Renomear times',
  beforeWriting: 'Antes de gravar o arquivo da tabela',
  writeAnyway: 'Gravar mesmo assim',
  warning: {
    stale: (count: number) => `Números que o Salão não entende e deixa como estavam: ${count}.`,
    unknown: (figures: string) =>
      `Estes números são desconhecidos, por isso ficam com o valor antigo ou com 0: ${figures}.`,
    newRecords: (clubs: string) => `Os outros dados do programa antigo ficam em branco para ${clubs}.`,
  },
} satisfies typeof en;
