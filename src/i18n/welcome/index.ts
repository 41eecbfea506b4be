import { catalogue } from '../catalogue';
import en from './en';
import ptBR from './pt-BR';
import ptPT from './pt-PT';

// So few words cost less in all three languages than as one more request.
export const welcomeText = catalogue({
  en: async () => ({ default: en }),
  'pt-PT': async () => ({ default: ptPT }),
  'pt-BR': async () => ({ default: ptBR }),
});
