import { counted } from '../plural';
import type en from './en';

export default {
  link: 'Partilhada, só de leitura',
  keep: 'Guardar cópia',
  kept: 'Cópia guardada neste aparelho.',
  versus: {
    copy: {
      newer: 'Mais recente que a sua cópia',
      same: 'Igual à sua cópia',
      older: 'Mais antiga que a sua cópia',
    },
    own: {
      newer: 'Mais recente que a sua liga',
      same: 'A sua liga, só de leitura',
      older: 'Mais antiga que a sua liga',
    },
  },
  openMine: 'Abrir a minha',
  update: 'Atualizar',
  updated: 'A sua cópia ficou em dia.',
  changesResults: (count: number) =>
    `A versão mais recente altera ou retira ${counted(count, 'resultado', 'resultados')} da sua cópia.`,
  copy: 'A sua cópia, só de leitura',
  siteIsNewer: 'Há uma mais recente no site',
  openNewest: 'Ver essa',
  published: {
    pending: 'Publicada',
    current: 'Publicada',
    offline: 'Sem internet: a última que viu',
    unreadable: 'O ficheiro do site não abre: esta é a última que viu',
  },
  problem: {
    'cut-short': {
      title: 'Esta ligação veio cortada',
      advice:
        'Falta-lhe o fim, como acontece quando uma aplicação encurta uma mensagem comprida. Copie a mensagem inteira e cole-a aqui, ou peça a ligação outra vez.',
    },
    corrupt: {
      title: 'Esta ligação está danificada',
      advice:
        'Foi alterada pelo caminho. Copie a mensagem inteira e cole-a aqui, ou peça a ligação outra vez.',
    },
    'not-a-link': {
      title: 'Esta ligação não traz nenhuma liga',
      advice: 'Copie a mensagem inteira e cole-a aqui, ou peça a ligação outra vez.',
    },
    'too-large': {
      title: 'Esta ligação é grande demais',
      advice: 'Traz mais do que o Salão consegue abrir. Peça antes o ficheiro da liga.',
    },
    newer: {
      title: 'Esta ligação pede um Salão mais recente',
      advice:
        'Ligue-se à internet e recarregue a página. Aceite a versão nova quando aparecer, e a ligação abre.',
    },
  },
  untouched: 'Nada foi alterado neste aparelho.',
  paste: 'Colar uma ligação',
  home: 'Ir para o início',
} satisfies typeof en;
