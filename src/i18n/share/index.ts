import { catalogue } from '../catalogue';

export const shareText = catalogue({
  en: () => import('./en'),
  'pt-PT': () => import('./pt-PT'),
  'pt-BR': () => import('./pt-BR'),
});
