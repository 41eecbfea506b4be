import type en from './en';

export default {
  openTitle: 'Abrir',
  openHint:
    'Um ficheiro de tabela ou de prova, um registo, CSV ou folha de cálculo. Verá o que traz antes de alguma coisa mudar.',
  paste: 'Colar texto ou ligação',
  saveTitle: 'Guardar',
  table: 'Descarregar a tabela',
  tableHint: 'tabela.dat, para o programa em Pascal: só os totais.',
  ownLayoutHint: 'tabela.dat, no formato do programa de onde veio: só os totais.',
  standardTable: 'Tabela no formato padrão',
  league: 'Descarregar a liga',
  cup: 'Descarregar a prova',
  leagueHint: 'Todos os clubes, jogos e regras, para guardar ou abrir noutro aparelho.',
  log: 'Descarregar o registo',
  logHint: 'resultados.txt: todos os jogos, para ler ou imprimir.',
  readLog: 'Ler aqui',
  logTitle: 'Registo de resultados',
  otherFormats: 'Outros formatos',
  tableCsv: 'Tabela em CSV',
  resultsCsv: 'Resultados em CSV',
  tableName: 'tabela',
  resultsName: 'resultados',
  blankUnknowns: 'Os números desconhecidos vão em branco.',
  noTableInCup:
    'O ficheiro da tabela só leva uma tabela, por isso não serve para uma taça ou torneio. O registo e o ficheiro da prova levam tudo.',
  downloaded: (name: string, round: string) => `Descarregado: ${name}, ${round}.`,
  replace: (name: string) => `Substituir ${name}`,
  replaced: (name: string, round: string) => `Substituído: ${name}, ${round}.`,
  changedOutside: (name: string) =>
    `${name} foi alterado por outro programa depois de aberto aqui. Substituí-lo apaga essas alterações.`,
  refused: (name: string) => `Não foi possível substituir ${name}. Descarregue antes o ficheiro.`,
} satisfies typeof en;
