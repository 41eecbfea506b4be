import type en from './en';

export default {
  menu: 'Gerenciar ligas',
  undoLast: 'Desfazer a última alteração',
  undoing: {
    undone: 'Alteração desfeita.',
    'changed-since':
      'Não foi desfeito: uma alteração posterior depende desta. A seta ao lado do menu desfaz uma por uma.',
    'changed-elsewhere': 'Não foi desfeito: a competição foi alterada depois em outra aba.',
  },
  enterRound: (round: number) => `Lançar rodada ${round}`,
  nextSeason: 'Criar a próxima temporada',
  notInFile: 'As últimas alterações só existem neste aparelho.',
  saveToFile: 'Salvar em arquivo',
  install: 'Instale o Salão para a competição ficar mais segura.',
  installOnIos: 'O Safari apaga esta competição após sete dias sem uso, se o Salão não estiver instalado.',
  howToInstall: 'Ver como',
} satisfies typeof en;
