import type en from './en';

export default {
  menu: 'Gerenciar competições',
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
  question: {
    club: 'Qual é o nosso time?',
    name: 'Qual é o nome da associação?',
    answer: { club: 'Escolher', name: 'Informar' },
    skip: 'Pular',
  },
  status: {
    copy: 'Sua cópia, só para leitura',
    'newer-copy': 'Mais nova que a sua cópia',
    'newer-own': 'Mais nova que a sua versão',
    'same-copy': 'Igual à sua cópia',
    'same-own': 'Sua versão, só para leitura',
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
