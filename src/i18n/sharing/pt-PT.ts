import type en from './en';

export default {
  copied: 'Copiado. É só colar numa mensagem.',
  copyByHand: 'Copie este texto e cole-o numa mensagem',
} satisfies typeof en;
