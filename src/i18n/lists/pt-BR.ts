import type en from './en';

export default {
  about:
    'Jogue com as suas palavras, de um arquivo de texto ou CSV. Escreva uma palavra por linha, com uma pista se quiser:',
  example: ['elefante - tem tromba', 'girafa - tem pescoço comprido', 'urso-polar'],
  open: 'Abrir uma lista',
  reading: 'Lendo a lista',
  words: (count, shown) => `${shown} ${count === 1 ? 'palavra' : 'palavras'}`,
  layout: 'Cada linha do arquivo tem',
  layouts: { clues: 'uma palavra e a pista dela', words: 'várias palavras' },
  name: 'Nome da lista',
  keep: 'Salvar e jogar',
  skipped: (count) => `Ficaram de fora: ${count}`,
  atLine: (line, why) => `Linha ${line}: ${why}`,
  andMore: (count) => `e mais ${count}`,
  skips: {
    heading: 'parece um título',
    repeated: 'já está na lista',
    short: 'tem menos de duas letras',
    long: 'tem mais de 40 caracteres',
    characters: 'tem números ou sinais que não existem no teclado',
  },
  playList: (name) => `Jogar ${name}`,
  deleteList: (name) => `Excluir ${name}`,
  deleteTitle: (name) => `Excluir “${name}”?`,
  deleteWarning: 'Para jogar com ela de novo, você vai precisar abrir o arquivo outra vez.',
  delete: 'Excluir',
  problems: {
    'too-big': 'Este arquivo tem mais de 10 MB. Divida em listas menores.',
    'not-text':
      'Este arquivo não é de texto simples. No Word ou no Excel, use “Salvar como” e escolha texto (.txt) ou CSV.',
    empty: 'Não tem palavras neste arquivo. Escreva uma palavra por linha e abra de novo.',
    'too-many-words': 'Esta lista tem mais de 300.000 palavras. Divida em listas menores.',
    'too-many-lists': 'Você já tem 20 listas. Exclua uma para abrir espaço.',
    'not-saved': 'A lista não foi salva. Tente de novo.',
  },
} satisfies typeof en;
