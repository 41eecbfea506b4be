import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Adicionar à agenda',
  download: 'Baixar para a agenda',
  holds: (matches: number) =>
    `${counted(matches, 'jogo', 'jogos')} com data. É só abrir o arquivo para ficar tudo na sua agenda.`,
  undated: 'Nenhum jogo deste time tem data ainda.',
  howToDate: 'As datas são marcadas em Rodadas, no botão ao lado de cada jogo.',
  downloaded: (name: string) => `Abra ${name} para adicionar os jogos à sua agenda.`,
} satisfies typeof en;
