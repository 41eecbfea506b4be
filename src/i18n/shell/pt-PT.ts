import type en from './en';

export default {
  parts: 'Partes do Salão',
  league: 'Liga',
  hangman: 'Forca',
  scores: 'Recordes',
  settings: 'Definições',
  sections: 'Secções',
  close: 'Fechar',
  cancel: 'Cancelar',
  save: 'Guardar',
  undo: 'Desfazer',
  working: 'Um momento…',
  updateReady: 'Há uma nova versão do Salão.',
  update: 'Atualizar',
  later: 'Mais tarde',
  crashed: 'Algo correu mal',
  crashAdvice:
    'O que tinha guardado continua neste aparelho. Recarregue para continuar; se voltar a acontecer, descarregue uma cópia de segurança nas Definições.',
  reload: 'Recarregar',
} satisfies typeof en;
