import type en from './en';

export default {
  welcome: {
    tagline: 'A tabela do campeonato, sempre à mão.',
    pitch:
      'Registe os resultados do fim de semana, veja a tabela ordenada e partilhe-a com os sócios. Sem conta, e funciona sem internet.',
    openHint: 'A última tabela, resultados ou Excel',
    start: 'Criar uma liga',
    startHint: 'Escreva ou cole os clubes',
    paste: 'Colar texto',
    pasteHint: 'Resultados ou uma ligação',
    sample: 'Experimentar um exemplo',
    sampleHint: 'Uma época com clubes inventados',
    sampleName: 'Liga de Exemplo',
    bin: 'Recuperar uma liga apagada',
    backToLink: 'Voltar à liga partilhada',
  },
  openFile: 'Abrir ficheiro',
  tabs: { table: 'Tabela', rounds: 'Jornadas', season: 'Época', files: 'Ficheiros' },
  menu: 'Gerir ligas',
  sample: 'Exemplo',
  round: (round: number) => `Jornada ${round}`,
  notStarted: 'ainda sem resultados',
  afterRound: (round: number) => `após a jornada ${round}`,
  ofRounds: (rounds: number) => ` de ${rounds}`,
  undoLast: 'Desfazer a última alteração',
  undone: 'Alteração desfeita.',
  changedElsewhere: 'Não foi desfeito: entretanto, a liga foi alterada noutro separador.',
} satisfies typeof en;
