import type en from './en';

export default {
  openTitle: 'Abrir',
  openHint:
    'Um arquivo de tabela ou de competição, um registro, CSV ou planilha. Você vê o conteúdo antes de qualquer mudança.',
  paste: 'Colar texto ou link',
  saveTitle: 'Salvar',
  table: 'Baixar a tabela',
  tableHint: 'tabela.dat, para o programa em Pascal: só os totais.',
  ownLayoutHint: 'tabela.dat, no formato do programa de onde veio: só os totais.',
  standardTable: 'Tabela no formato padrão',
  league: 'Baixar a liga',
  cup: 'Baixar a competição',
  leagueHint: 'Todos os times, jogos e regras, para guardar ou abrir em outro aparelho.',
  log: 'Baixar o registro',
  logHint: 'resultados.txt: todos os jogos, para ler ou imprimir.',
  readLog: 'Ler aqui',
  logTitle: 'Registro de resultados',
  otherFormats: 'Outros formatos',
  tableCsv: 'Tabela em CSV',
  resultsCsv: 'Resultados em CSV',
  tableName: 'tabela',
  resultsName: 'resultados',
  blankUnknowns: 'Os números desconhecidos vão em branco.',
  noTableInCup:
    'O arquivo da tabela guarda uma única tabela, por isso não serve para uma copa ou torneio. O registro e o arquivo da competição guardam tudo.',
  downloaded: (name: string, round: string) => `Baixado: ${name}, ${round}.`,
  replace: (name: string) => `Substituir ${name}`,
  replaced: (name: string, round: string) => `Substituído: ${name}, ${round}.`,
  changedOutside: (name: string) =>
    `${name} foi alterado por outro programa depois de aberto aqui. Substituir apaga essas alterações.`,
  refused: (name: string) => `Não foi possível substituir ${name}. Baixe o arquivo.`,
} satisfies typeof en;
