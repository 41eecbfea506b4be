import { counted } from '../plural';
import type en from './en';

export default {
  title: {
    table: 'Tabela',
    results: 'Resultados',
    log: 'Registro de resultados',
    'league-file': 'Arquivo da competição',
    link: 'Competição compartilhada',
    backup: 'Backup',
  },
  changes: { file: 'O que este arquivo muda', text: 'O que este texto muda', link: 'O que este link muda' },
  import: 'Importar',
  reading: 'Lendo…',
  imported: (round: string) => `Importado (${round}).`,
  nothingChanged: 'Nada foi alterado.',
  into: 'Vai para',
  newLeague: 'Uma competição nova',
  leagueName: 'Nome da competição',
  defaultName: 'Campeonato',
  holds: (clubs: number, round: string) => `${counted(clubs, 'time', 'times')}, ${round}.`,
  winWorth: (points: number) => `Nesta tabela, a vitória vale ${points} pontos.`,
  otherSeason:
    'Isto contradiz quase tudo o que a sua competição tem: pode ser de outra temporada. Por isso, nada vem marcado.',
  older: 'Isto é mais antigo que a sua competição. Marque só o que quiser recuperar.',
  tableToFollow: 'A tabela fica assim',
  onlyMine: (count: number) =>
    `Você fica com ${counted(count, 'resultado', 'resultados')} que o outro lado não tem.`,
  noAge:
    'Não dá para saber se isto é mais antigo ou mais novo que a sua competição. Por isso, o que mudaria a sua vem desmarcado.',
  obstacle: {
    conflict: 'Escolha primeiro o que fica, onde os dois mudaram a mesma coisa.',
    doubt: 'Diga primeiro se esses resultados já estão nos totais.',
    'too-large':
      'Não cabem tantos times ou jogos na competição. Desmarque alguns, ou importe como competição nova.',
  },
  verdict: {
    ahead: 'Esta tabela está à frente da sua. Os resultados que você lançou ficam.',
    differs:
      'Esta tabela é diferente da sua e pode ser de antes de uma alteração sua. Marque o que quiser aproveitar.',
    'clubs-missing': 'Faltam times da liga nesta tabela: ela pode ter vindo cortada. Peça uma cópia inteira.',
    'maybe-old': 'Esta tabela tem jogos que você pode ter removido depois. Marque só se ela for a mais nova.',
    'far-ahead':
      'Esta tabela está várias rodadas à frente da sua: pode ser de outra temporada. Marque só se for desta.',
    contradicts:
      'Esta tabela não bate com os resultados que você lançou: pode ser de antes de uma correção, ou de outra temporada. Sua liga fica como está.',
    same: 'É a mesma tabela que você já tem. Nada muda.',
    older: (round: string) =>
      `Esta tabela é antiga: você já tem a tabela ${round}. Seus resultados mais recentes são mantidos e nada muda.`,
    zeros: 'Está tudo zerado. Importar cria uma nova temporada com estes times, e a anterior fica como está.',
  },
  differences: 'Diferenças: a sua → a do arquivo',
  whoIs: (name: string) => `Que time é “${name}”?`,
  unknownClubs: 'Nomes a confirmar',
  choose: 'Escolha…',
  suggestion: (name: string) => `Sim, é ${name}`,
  newClub: 'Outro time: adicionar à competição',
  skipClub: 'Deixar de fora',
  mustChoose: 'Diga que time é antes de importar.',
  nothingNew: 'Não há nada novo aqui.',
  doubt: 'Estes times têm jogos a menos, por isso a tabela aberta pode incluir ou não estes resultados:',
  andMore: (count: number) => `…e mais ${count}.`,
  inferred: 'A rodada não veio indicada. Pela ordem, estes jogos começam na',
  acceptAll: (count: number) => `Sim para os ${count}`,
  accepted: (count: number) => `${count} nomes confirmados`,
  oneByOne: 'Ver um por um',
  mustAccept: 'Confirme estes nomes antes de importar.',
  tidy: (written: string, tidied: string) => `Arrumar os nomes: “${written}” vira “${tidied}”`,
  sidesUnsure: 'Uma frase não dizia quem foi o mandante; ficou o primeiro time citado. Confira abaixo.',
  otherLines: (count: number) => counted(count, 'linha sem resultados', 'linhas sem resultados'),
  official: {
    matches: 'Confere com a classificação oficial.',
    differs: (clubs: number) => `${counted(clubs, 'time difere', 'times diferem')} da classificação oficial`,
    otherSeason: 'Esta página é de outra temporada?',
    otherSeasonHint:
      'A classificação é muito diferente da sua. Por isso, nada é importado sem a sua confirmação.',
    thisSeason: 'É desta temporada',
    arrows: 'Antes da seta está o seu número; depois, o oficial.',
    position: 'Posição',
    cause: {
      'missing-result': 'Deve estar faltando um resultado. Cole também essa rodada.',
      'extra-result':
        'Você tem jogos a mais. A página pode ser antiga, ou há um resultado repetido ou anulado.',
      'other-score': 'Deve haver um placar diferente. Confira em Rodadas.',
      points: 'Só os pontos diferem, talvez por punição.',
      withdrawal: 'Desistiu. Registre a desistência em Times.',
      order: 'Um empate foi desfeito ao contrário. Confira os critérios em Regras.',
      'not-listed': 'Não está na classificação oficial.',
    },
    join: 'Começar pela classificação oficial',
    joinHint: 'Ela já inclui estes jogos, que contam uma vez só.',
    adopt: 'Ficar com os números oficiais',
    adoptHint: 'Seus resultados continuam, e dá para lançar depois os que faltam.',
  },
  skipped: (count: number) => counted(count, 'linha ignorada', 'linhas ignoradas'),
  line: (line: number) => `Linha ${line}`,
  settled: { extraTime: 'prorr.', penalties: (score: string) => `${score} pên.` },
  notOpened: 'O arquivo não foi aberto',
} satisfies typeof en;
