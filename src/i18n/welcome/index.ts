import { catalogue } from '../catalogue';

export const welcomeText = catalogue({
  en: () => import('./en'),
  'pt-PT': () => import('./pt-PT'),
  'pt-BR': () => import('./pt-BR'),
});
