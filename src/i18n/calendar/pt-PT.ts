import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Pôr na agenda',
  download: 'Descarregar para a agenda',
  holds: (matches: number) =>
    `${counted(matches, 'jogo', 'jogos')} com data. Basta abrir o ficheiro para ficar tudo na sua agenda.`,
  undated: 'Ainda nenhum jogo deste clube tem data.',
  howToDate: 'As datas marcam-se em Jornadas, no botão ao lado de cada jogo.',
  downloaded: (name: string) => `Abra ${name} para pôr os jogos na sua agenda.`,
} satisfies typeof en;
