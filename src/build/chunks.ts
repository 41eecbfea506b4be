import type { Rolldown } from 'vite';

/**
 * Left alone, the bundler gives every shared module a file of its own, and a first screen needs more files than a
 * browser fetches at once. Each group also takes what its modules import, unless an earlier group has.
 */
export const firstScreenChunks: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  { name: 'common', test: /core\/days|i18n\/plural|kit\/file-button|icons\/folder-open/ },
  { name: 'league', test: /league\/league-part/ },
];
