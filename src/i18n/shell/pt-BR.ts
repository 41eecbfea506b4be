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
  notLoaded: 'Não carregou. Verifique a conexão à internet.',
  crashed: 'Algo deu errado',
  reload: 'Recarregar',
} satisfies typeof en;
