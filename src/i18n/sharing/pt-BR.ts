import type en from './en';

export default {
  copied: 'Copiado. É só colar em uma mensagem.',
  copyByHand: 'Copie este texto e cole em uma mensagem',
} satisfies typeof en;
