import { counted } from '../plural';
import type en from './en';

export default {
  mend: {
    misread: 'Corrigir um jogo mal lido',
    open: 'Corrigir',
    title: 'Corrigir a linha',
    label: 'O jogo',
    hint: 'Por exemplo, «União da Várzea 2-1 GD São Brás».',
    use: 'Usar esta linha',
    failed: 'Ainda não é um jogo. Escreva os dois clubes, com o resultado no meio.',
  },
  sections: {
    title: 'Qual é a sua prova?',
    several: 'Há aqui mais de uma prova. Importe uma de cada vez.',
    maybeOther:
      'Os clubes são os seus, mas o título fala de outro escalão ou de outra prova. Escolha-a só se for mesmo esta.',
    label: (count: number) => `Parte a importar, de ${count}`,
    part: (number: number) => `Parte ${number}`,
    holds: (matches: number, hasTable: boolean) =>
      [hasTable && 'Tabela', matches > 0 && counted(matches, 'jogo', 'jogos')].filter(Boolean).join(' e '),
  },
  columns: {
    check: 'Conferir as colunas',
    name: 'Dizer o que é cada coluna',
    column: (number: number) => `Coluna ${number}`,
    unused: 'Não usar',
    incomplete: 'Assim não se lê nenhum jogo. Diga em que colunas estão os dois clubes.',
    role: {
      home: 'Clube da casa',
      away: 'Clube visitante',
      scorers: 'Marcadores',
      homeScorers: 'Marcadores da casa',
      awayScorers: 'Marcadores do visitante',
      shootOut: 'Grandes penalidades, como 4-3',
      homeShootOut: 'Grandes penalidades da casa',
      awayShootOut: 'Grandes penalidades do visitante',
      homeGoals: 'Golos da casa',
      awayGoals: 'Golos do visitante',
      goals: 'Resultado, como 2-1',
      match: 'Os dois clubes, como A - B',
      round: 'Jornada',
      date: 'Data',
      time: 'Hora',
      ground: 'Campo',
      status: 'Adiado ou atribuído',
      section: 'Época ou série',
    },
  },
  leftOut: {
    title: 'O que ficou de fora',
    'whose-scorers': 'Não se percebe de que clube são estes marcadores. Junte-os no jogo.',
    'too-many-scorers': 'Há mais marcadores do que golos, por isso ficaram de fora.',
    'maybe-scorer': 'Não foi lido como marcador. Se for, junte-o no jogo.',
    settlement:
      'O resultado entra. Os penáltis e o prolongamento só contam numa eliminatória que esteja empatada.',
  },
  reason: {
    'no-tie':
      'estes clubes não se defrontam nesta prova, ou não nessa fase. Pode faltar um resultado ou um desempate anterior',
    'not-a-result': 'não é um resultado',
    ambiguous: 'pode ser um resultado, mas não se percebeu com certeza',
    'impossible-score': 'resultado impossível: cada clube precisa de um número inteiro de 0 a 99',
    'score-as-date':
      'o Excel transformou o resultado numa data; formate a coluna como texto e volte a escrevê-lo',
    unfinished: 'o jogo ainda não tinha acabado',
    'same-club': 'um clube não joga contra si próprio',
    'bad-name': 'falta o nome de um clube, ou é comprido demais',
    'bad-round': 'a jornada tem de ser um número de 1 a 999',
    'names-club': 'fala de um clube, mas não se percebeu nenhum jogo',
    'too-long': 'uma frase pode ter no máximo 1000 caracteres',
    'too-many-meetings': 'dois clubes defrontam-se no máximo 8 vezes numa liga',
    'bad-figure': 'um dos valores não é um número inteiro',
    superseded: 'este jogo volta a aparecer mais abaixo, e ficou essa linha',
    repeated: 'repete uma linha anterior',
    'other-round': 'este resultado já está numa jornada anterior; se voltaram a jogar, registe-o em Jornadas',
    'unknown-club': 'não é um clube desta prova',
    'twice-in-round': 'já tem jogo nesta jornada',
    'in-opening': 'a jornada já está nos totais iniciais',
    'not-in-opening': 'os totais iniciais abrangem a jornada, mas este resultado não cabe neles',
    'too-many': 'uma prova tem no máximo 65 000 jogos e 999 jornadas',
  },
  note: {
    'year-assumed': 'Havia datas sem ano; foi usado o mais próximo.',
    'day-first': 'As datas foram lidas como dia e mês.',
    'month-first': 'As datas foram lidas como mês e dia.',
    'columns-guessed': 'Nenhum cabeçalho dizia o que são as colunas: confirme que foram bem entendidas.',
    'scores-not-found':
      'Não se encontraram resultados, por isso estes jogos entram como por jogar. Se a folha os tiver, diga em que colunas estão.',
    'text-dropped': 'Ficou de fora, em linhas aproveitadas',
    'date-dropped': 'Ficou de fora uma data ou hora impossível, nas linhas',
    'round-assumed': 'Faltava a jornada, que foi deduzida, nas linhas',
    'round-dropped': 'Ficou de fora uma jornada que não se entendeu, nas linhas',
    'figures-disagree': 'Vitórias, empates e derrotas não somam os jogos de',
    'clubs-added': 'Estes clubes não estavam na lista do registo',
    'sheets-ignored': 'Estas folhas não foram lidas',
  },
  paste: {
    title: 'Colar texto',
    label: 'Resultados, calendário, uma tabela ou uma ligação',
    example: 'Jornada 3\nUnião da Várzea 2-1 GD São Brás',
    hint: 'A página inteira da federação, uma mensagem ou células de uma folha de cálculo. Verá o que foi entendido antes de alguma coisa mudar.',
    next: 'Continuar',
  },
  problem: {
    unreadable: 'O aparelho não deixou ler o ficheiro. Tente escolhê-lo outra vez.',
    empty: 'Está vazio.',
    unrelated:
      'Não é um ficheiro que o Salão conheça. Abre ficheiros de tabela e de prova, resultados em texto, CSV ou xlsx, e os seus registos.',
    truncated: 'O ficheiro está cortado: falta-lhe o fim. Peça uma cópia inteira.',
    corrupt: 'O ficheiro está danificado. Tente outra cópia.',
    newer:
      'Foi criado por uma versão mais recente do Salão. Recarregue com internet para atualizar e volte a abri-lo.',
    tooLargeUnzipped: (megabytes: string) =>
      `Descomprimida, a folha de cálculo é grande demais: o limite é de ${megabytes} MB.`,
    tooManyLines: (limit: string) => `Tem linhas a mais: o limite é de ${limit}.`,
    lineTooLong: (limit: string) => `Tem uma linha comprida demais: o limite é de ${limit} caracteres.`,
    mixedEncoding: (line: number) =>
      `A linha ${line} tem um carácter gravado noutra codificação, que estragaria os nomes. Volte a escrevê-la e guarde o ficheiro em UTF-8.`,
    tooLarge: (megabytes: string) => `É grande demais: o limite é de ${megabytes} MB.`,
    tooManyClubs: (limit: number) => `Tem clubes a mais: o limite é de ${limit}.`,
    tooManyMatches: (limit: string) => `Tem jogos a mais: o limite é de ${limit}.`,
    duplicate: 'O mesmo clube aparece duas vezes.',
    atRecord: (record: number) => `O problema está no clube n.º ${record}`,
    oldSpreadsheet:
      'É um ficheiro .xls antigo, ou tem palavra-passe. Guarde-o como .xlsx ou CSV e abra esse.',
    nothingFound:
      'Não foram encontrados resultados nem tabela. Escreva um jogo por linha, como «União da Várzea 2-1 GD São Brás».',
  },
} satisfies typeof en;
