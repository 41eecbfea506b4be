import type en from './en';

export default {
  title: 'O ficheiro pode não ter sido guardado',
  why: 'O Salão está aberto dentro de outra aplicação, cujo navegador costuma ignorar as transferências.',
  withLeague:
    'Copie esta ligação e abra-a no Chrome ou no Safari. A prova vai nela: guarde-a e descarregue-a lá.',
  without:
    'Copie este endereço e abra-o no Chrome ou no Safari. O que registou aqui fica nesta aplicação: para levar uma prova, use a ligação que está em Partilhar.',
  address: 'Endereço',
  copy: 'Copiar',
  copied: 'Copiado. Agora cole no navegador.',
  byHand: 'Selecione o endereço e copie-o à mão.',
} satisfies typeof en;
