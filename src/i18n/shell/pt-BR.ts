import type en from './en';

export default {
  parts: 'Partes do Salão',
  league: 'Liga',
  hangman: 'Forca',
  scores: 'Recordes',
  settings: 'Ajustes',
  sections: 'Seções',
  close: 'Fechar',
  cancel: 'Cancelar',
  save: 'Salvar',
  undo: 'Desfazer',
  working: 'Só um instante…',
  updateReady: 'Tem uma nova versão do Salão.',
  update: 'Atualizar',
  later: 'Depois',
  crashed: 'Algo deu errado',
  crashAdvice:
    'O que você salvou continua neste aparelho. Recarregue para continuar; se acontecer de novo, baixe um backup em Ajustes.',
  reload: 'Recarregar',
} satisfies typeof en;
