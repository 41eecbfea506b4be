import type en from './en';

export default {
  welcome: {
    tagline: 'A tabela do campeonato, sempre à mão.',
    pitch:
      'Lance os resultados do fim de semana, veja a tabela ordenada e compartilhe com os sócios. Sem conta, e funciona sem internet.',
    openHint: 'A última tabela, resultados ou Excel',
    start: 'Criar uma liga',
    startHint: 'Digite ou cole os times',
    paste: 'Colar texto',
    pasteHint: 'Resultados ou um link',
    sample: 'Experimentar um exemplo',
    sampleHint: 'Uma temporada com times inventados',
    sampleName: 'Liga de Exemplo',
    bin: 'Recuperar uma liga excluída',
    backToLink: 'Voltar à liga compartilhada',
  },
  openFile: 'Abrir arquivo',
  tabs: { table: 'Tabela', rounds: 'Rodadas', season: 'Temporada', files: 'Arquivos' },
  menu: 'Gerenciar ligas',
  sample: 'Exemplo',
  round: (round: number) => `Rodada ${round}`,
  notStarted: 'ainda sem resultados',
  afterRound: (round: number) => `após a rodada ${round}`,
  ofRounds: (rounds: number) => ` de ${rounds}`,
  undoLast: 'Desfazer a última alteração',
  undone: 'Alteração desfeita.',
  changedElsewhere: 'Não foi desfeito: a liga foi alterada depois em outra aba.',
} satisfies typeof en;
