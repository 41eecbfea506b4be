import { catalogue } from '../catalogue';

export const notesText = catalogue({
  en: () => import('./en'),
  'pt-PT': () => import('./pt-PT'),
  'pt-BR': () => import('./pt-BR'),
});
