import type en from './en';

export default {
  notSaved: 'Esta alteração não ficou guardada',
  failure: {
    full: 'O aparelho está sem espaço. Liberte algum e tente de novo, ou descarregue a alteração para não a perder.',
    unavailable:
      'O navegador não a deixou guardar. Tente de novo, ou descarregue a alteração para não a perder.',
  },
  restoreAdvice: 'O ficheiro descarregado abre-se nas Definições, em «Repor uma cópia».',
  retry: 'Tentar de novo',
  download: 'Descarregar os dados',
  cannotRead:
    'O navegador não deixa o Salão ler os seus dados, como acontece em algumas janelas privadas. Nada foi apagado.',
  unreadable: {
    newer:
      'Há aqui dados guardados por uma versão mais recente do Salão. Ficam intactos: recarregue com internet para atualizar.',
    corrupt:
      'Há dados danificados neste aparelho, que não é possível abrir. Ficam intactos e pode descarregá-los.',
  },
  discard: 'Apagá-los',
  discardTitle: 'Apagar os dados que não abrem?',
  discardWarning: 'Não é possível desfazer. Descarregue-os primeiro: talvez tenham conserto.',
  rescueName: 'salao-resgate',
} satisfies typeof en;
