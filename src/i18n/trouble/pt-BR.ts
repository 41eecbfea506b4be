import type en from './en';

export default {
  notSaved: 'Esta alteração não foi salva',
  failure: {
    full: 'O aparelho está sem espaço. Libere um pouco e tente de novo, ou baixe a alteração para não perdê-la.',
    unavailable: 'O navegador não deixou salvar. Tente de novo, ou baixe a alteração para não perdê-la.',
  },
  restoreAdvice: 'O arquivo baixado abre em Ajustes, em “Restaurar um backup”.',
  retry: 'Tentar de novo',
  download: 'Baixar os dados',
  cannotRead:
    'O navegador não está deixando o Salão ler os dados, como acontece em algumas janelas anônimas. Nada foi apagado.',
  unreadable: {
    newer:
      'Há dados aqui salvos por uma versão mais nova do Salão. Eles ficam intactos: recarregue com internet para atualizar.',
    corrupt: 'Há dados danificados neste aparelho, que não abrem. Eles ficam intactos e você pode baixá-los.',
  },
  discard: 'Apagar os dados',
  discardTitle: 'Apagar os dados que não abrem?',
  discardWarning: 'Não dá para desfazer. Baixe antes: talvez tenham conserto.',
  rescueName: 'salao-resgate',
} satisfies typeof en;
