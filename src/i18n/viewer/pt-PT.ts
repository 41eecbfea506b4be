import { counted } from '../plural';
import type en from './en';

export default {
  kept: 'Cópia guardada neste aparelho.',
  updated: 'A sua cópia ficou em dia.',
  changesResults: (count: number) =>
    `A versão mais recente altera ou retira ${counted(count, 'resultado', 'resultados')} da sua cópia.`,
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
      title: 'Esta ligação não traz nenhuma prova',
      advice: 'Copie a mensagem inteira e cole-a aqui, ou peça a ligação outra vez.',
    },
    'too-large': {
      title: 'Esta ligação é grande demais',
      advice: 'Traz mais do que o Salão consegue abrir. Peça antes o ficheiro da prova.',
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
  site: {
    pending: 'A carregar a classificação…',
    offline: { title: 'Sem ligação ao site', advice: 'Veja se tem internet e tente outra vez.' },
    'server-error': {
      title: 'O site está com uma avaria',
      advice: 'O servidor respondeu com um erro. O problema não é da sua internet: tente daqui a pouco.',
    },
    unreadable: {
      title: 'A classificação publicada não abre',
      advice:
        'O ficheiro do site está danificado ou precisa de um Salão mais recente. Recarregue; se continuar assim, avise quem trata da classificação.',
    },
    retry: 'Tentar outra vez',
    giveUp: 'Usar o Salão sem ela',
  },
} satisfies typeof en;
