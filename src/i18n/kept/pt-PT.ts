import type en from './en';

export default {
  menu: 'Gerir ligas',
  undoLast: 'Desfazer a última alteração',
  undoing: {
    undone: 'Alteração desfeita.',
    'changed-since':
      'Não foi desfeito: há uma alteração posterior que depende desta. A seta junto ao menu desfaz uma a uma.',
    'changed-elsewhere': 'Não foi desfeito: entretanto, a prova foi alterada noutro separador.',
  },
  enterRound: (round: number) => `Registar jornada ${round}`,
  nextSeason: 'Criar a época seguinte',
  notInFile: 'As últimas alterações só existem neste aparelho.',
  saveToFile: 'Guardar em ficheiro',
  install: 'Instale o Salão para a prova ficar mais segura.',
  installOnIos: 'O Safari apaga esta prova ao fim de sete dias sem uso, se o Salão não estiver instalado.',
  howToInstall: 'Ver como',
} satisfies typeof en;
