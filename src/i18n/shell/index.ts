import { smallCatalogue } from '../catalogue';
import en from './en';
import ptBR from './pt-BR';
import ptPT from './pt-PT';

export const shellText = smallCatalogue({ en, 'pt-PT': ptPT, 'pt-BR': ptBR });
