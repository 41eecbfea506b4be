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
  notLoaded: 'Não carregou. Verifique a ligação à internet.',
  crashed: 'Algo correu mal',
  reload: 'Recarregar',
} satisfies typeof en;
