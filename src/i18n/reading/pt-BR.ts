import { counted } from '../plural';
import type en from './en';

export default {
  link: 'Só para leitura',
  keep: 'Salvar cópia',
  kept: 'Cópia salva neste aparelho.',
  versus: {
    copy: {
      newer: 'Mais nova que a sua cópia',
      same: 'Igual à sua cópia',
      older: 'Mais antiga que a sua cópia',
    },
    own: {
      newer: 'Mais nova que a sua liga',
      same: 'Sua liga, só para leitura',
      older: 'Mais antiga que a sua liga',
    },
  },
  openMine: 'Abrir a minha',
  update: 'Atualizar',
  updated: 'Sua cópia está em dia.',
  changesResults: (count: number) =>
    `A versão mais nova altera ou remove ${counted(count, 'resultado', 'resultados')} da sua cópia.`,
  copy: 'Sua cópia, só para leitura',
  siteIsNewer: 'O site tem uma mais nova',
  openNewest: 'Ver essa',
  published: {
    pending: 'Publicada',
    current: 'Publicada',
    offline: 'Sem internet: a última que você viu',
    unreadable: 'O arquivo do site não abre: esta é a última que você viu',
  },
  problem: {
    'cut-short': {
      title: 'Este link veio cortado',
      advice:
        'Está faltando o final, como acontece quando um aplicativo encurta uma mensagem longa. Copie a mensagem inteira e cole aqui, ou peça o link de novo.',
    },
    corrupt: {
      title: 'Este link está danificado',
      advice: 'Ele foi alterado no caminho. Copie a mensagem inteira e cole aqui, ou peça o link de novo.',
    },
    'not-a-link': {
      title: 'Este link não traz nenhuma liga',
      advice: 'Copie a mensagem inteira e cole aqui, ou peça o link de novo.',
    },
    'too-large': {
      title: 'Este link é grande demais',
      advice: 'Ele traz mais do que o Salão consegue abrir. Peça o arquivo da liga.',
    },
    newer: {
      title: 'Este link precisa de um Salão mais novo',
      advice:
        'Conecte-se à internet e recarregue a página. Aceite a nova versão quando ela aparecer, e o link vai abrir.',
    },
  },
  untouched: 'Nada foi alterado neste aparelho.',
  paste: 'Colar um link',
  home: 'Ir para o início',
} satisfies typeof en;
