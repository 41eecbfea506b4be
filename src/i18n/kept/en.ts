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
  status: {
    copy: 'Your copy, read-only',
    'newer-copy': 'Newer than your copy',
    'newer-own': 'Newer than your league',
    'same-copy': 'Same as your copy',
    'same-own': 'Your league, read-only',
    'older-copy': 'Older than your copy',
    'older-own': 'Older than your league',
    'differs-copy': 'Not the same as your copy',
    'differs-own': 'Not the same as your league',
    'differs-site': 'The site has changes that this one lacks',
  },
  offer: {
    merge: 'Merge into mine',
    'open-mine': 'Open mine',
    update: 'Update copy',
  },
};
