import type en from './en';

export default {
  title: 'O arquivo pode não ter sido salvo',
  why: 'O Salão está aberto dentro de outro aplicativo, cujo navegador costuma ignorar os downloads.',
  withLeague: 'Copie este link e abra no Chrome ou no Safari. A competição vai junto: salve e baixe por lá.',
  without:
    'Copie este endereço e abra no Chrome ou no Safari. O que você registrou aqui fica neste aplicativo: para levar uma competição, use o link que está em Compartilhar.',
  address: 'Endereço',
  copy: 'Copiar',
  copied: 'Copiado. Agora cole no navegador.',
  byHand: 'Selecione o endereço e copie à mão.',
} satisfies typeof en;
