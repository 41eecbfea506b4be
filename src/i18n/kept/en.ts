export default {
  menu: 'Manage leagues',
  undoLast: 'Undo last change',
  undoing: {
    undone: 'Undone.',
    'changed-since':
      'Not undone: a later change depends on it. The arrow beside the menu undoes them one by one.',
    'changed-elsewhere': 'Not undone: the league has since been changed in another tab.',
  },
  enterRound: (round: number) => `Enter round ${round}`,
  nextSeason: 'Start next season',
  notInFile: 'The latest changes are only on this device.',
  saveToFile: 'Save to a file',
  install: 'Install Salão to keep the league safer.',
  installOnIos: 'Safari erases this league after seven days unused, unless Salão is installed.',
  howToInstall: 'See how',
};
