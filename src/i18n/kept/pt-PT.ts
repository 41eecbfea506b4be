import type en from './en';

export default {
  menu: 'Gerir provas',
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
  question: {
    club: 'Qual é o nosso clube?',
    name: 'Como se chama a associação?',
    answer: { club: 'Escolher', name: 'Indicar' },
    skip: 'Dispensar',
  },
  status: {
    copy: 'A sua cópia, só de leitura',
    'newer-copy': 'Mais recente que a sua cópia',
    'newer-own': 'Mais recente que a sua versão',
    'same-copy': 'Igual à sua cópia',
    'same-own': 'A sua versão, só de leitura',
    'older-copy': 'Mais antiga que a sua cópia',
    'older-own': 'Mais antiga que a sua versão',
    'differs-copy': 'Diferente da sua cópia',
    'differs-own': 'Diferente da sua versão',
    'differs-site': 'A do site tem alterações que esta não tem',
  },
  offer: {
    merge: 'Juntar à minha',
    'open-mine': 'Abrir a minha',
    update: 'Atualizar',
  },
} satisfies typeof en;
