import type en from './en';

export default {
  about:
    'Joga com as tuas palavras, a partir de um ficheiro de texto ou CSV. Escreve uma palavra em cada linha, com uma pista se quiseres:',
  example: ['elefante - tem tromba', 'girafa - tem o pescoço comprido', 'urso-polar'],
  open: 'Abrir uma lista',
  reading: 'A ler a lista',
  words: (count, shown) => `${shown} ${count === 1 ? 'palavra' : 'palavras'}`,
  layout: 'Cada linha do ficheiro tem',
  layouts: { clues: 'uma palavra e a sua pista', words: 'várias palavras' },
  name: 'Nome da lista',
  keep: 'Guardar e jogar',
  skipped: (count) => `Ficaram de fora: ${count}`,
  atLine: (line, why) => `Linha ${line}: ${why}`,
  andMore: (count) => `e mais ${count}`,
  skips: {
    heading: 'parece um título',
    repeated: 'já está na lista',
    short: 'tem menos de duas letras',
    long: 'tem mais de 40 carateres',
    characters: 'tem algarismos ou sinais que não há no teclado',
  },
  playList: (name) => `Jogar ${name}`,
  deleteList: (name) => `Apagar ${name}`,
  deleteTitle: (name) => `Apagar «${name}»?`,
  deleteWarning: 'Para voltares a jogar com ela, terás de abrir o ficheiro outra vez.',
  delete: 'Apagar',
  problems: {
    'too-big': 'Este ficheiro tem mais de 10 MB. Divide-o em listas mais curtas.',
    'not-text':
      'Este ficheiro não é de texto simples. No Word ou no Excel, usa «Guardar como» e escolhe texto (.txt) ou CSV.',
    empty: 'Não há palavras neste ficheiro. Escreve uma palavra em cada linha e volta a abri-lo.',
    'too-many-words': 'Esta lista tem mais de 300 000 palavras. Divide-a em listas mais curtas.',
    'too-many-lists': 'Já tens 20 listas. Apaga uma para arranjar lugar.',
    'not-saved': 'A lista não ficou guardada. Tenta de novo.',
  },
} satisfies typeof en;
