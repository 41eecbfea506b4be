import { counted } from '../plural';
import type en from './en';

export default {
  kept: 'Cópia salva neste aparelho.',
  updated: 'Sua cópia está em dia.',
  changesResults: (count: number) =>
    `A versão mais nova altera ou remove ${counted(count, 'resultado', 'resultados')} da sua cópia.`,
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
      title: 'Este link não traz nenhuma competição',
      advice: 'Copie a mensagem inteira e cole aqui, ou peça o link de novo.',
    },
    'too-large': {
      title: 'Este link é grande demais',
      advice: 'Ele traz mais do que o Salão consegue abrir. Peça o arquivo da competição.',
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
  site: {
    pending: 'Carregando a classificação…',
    offline: { title: 'Sem conexão com o site', advice: 'Confira a internet e tente de novo.' },
    'server-error': {
      title: 'O site está com problema',
      advice: 'O servidor respondeu com um erro. Não é a sua internet: tente de novo daqui a pouco.',
    },
    unreadable: {
      title: 'A classificação publicada não abre',
      advice:
        'O arquivo do site está danificado ou precisa de um Salão mais novo. Recarregue; se continuar assim, avise quem cuida da classificação.',
    },
    retry: 'Tentar de novo',
    giveUp: 'Usar o Salão sem ela',
  },
} satisfies typeof en;
