import type { Rolldown } from 'vite';

/**
 * Left alone, the bundler gives every shared module a file of its own, and a first screen needs more files than a
 * browser fetches at once. Each group also takes what its modules import, unless an earlier group has, so whatever
 * the league and the arcade share must be named before them.
 */
export const firstScreenChunks: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  { name: 'common', test: /core\/days|i18n\/plural|kit\/(file-button|wide)|icons\/(folder-open|menu)/ },
  { name: 'text', test: /core\/names|formats\/text/ },
  { name: 'league', test: /league\/league-part/ },
  { name: 'arcade', test: /ui\/scores\/store|core\/scores\/points/ },
  { name: 'hangman', test: /hangman\/hangman-part/ },
];
