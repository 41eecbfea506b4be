import { counted } from '../plural';
import type en from './en';

const goals = (count: number): string => counted(count, 'gol', 'gols');

export default {
  title: 'Autores dos gols',
  review: 'Gols a conferir',
  ownGoal: (name: string) => (name ? `${name} (contra)` : 'Gol contra'),
  addGoal: (name: string, count: number) => `${name}, ${goals(count)}: somar um`,
  removeGoal: (name: string) => `Tirar um gol de ${name}`,
  given: (count: number, all: number) => `${count} de ${goals(all)}`,
  over: (count: number) => `${goals(count)} a mais`,
  full: (club: string, count: number) => `${club} só fez ${goals(count)}.`,
  newName: 'Novo nome',
  add: 'Incluir',
  saved: 'Gols salvos.',
  notPlayed: 'Este jogo não tem gols feitos em campo. Os autores ficam salvos, mas não contam.',
  noneOfOurs: 'Só guardamos os artilheiros do nosso time, que não tem gols neste jogo.',
  arePrivate: 'Os nomes não saem nos links, no site publicado, nas imagens nem na impressão.',
  arePublic: 'Os sócios veem estes nomes.',
  problem: {
    'too-many': 'Há mais autores do que gols. Tire algum ou corrija o placar.',
    changed: 'Este jogo foi alterado nesse meio-tempo. Feche e abra de novo.',
  },
  top: 'Artilharia',
  allClubs: 'Todos os times',
  place: 'Posição',
  goals: 'Gols',
  none: 'Ainda não há artilheiros.',
  more: (count: number) => `Mostrar mais ${count}`,
  ownGoals: (count: number) => `Mais ${counted(count, 'gol contra', 'gols contra')} dos adversários.`,
  toReview: 'Alguns gols não batem com o placar e só contam depois de corrigidos:',
  tapName: 'Toque em um nome para corrigi-lo ou para unir duas grafias.',
  howToAdd: 'Inclua-os nas opções de um jogo ou cole um resultado com “(Rui 2, Nuno)”.',
  player: {
    heading: 'Jogador',
    about: (club: string, count: number) => `${club} · ${goals(count)}`,
    name: 'Nome',
    noName: 'Escreva um nome.',
    sameAs: 'É a mesma pessoa que',
    nobody: 'Ninguém',
    willMerge: (from: string, to: string) => `Os gols de ${from} serão somados aos de ${to}.`,
    merge: 'Unir',
    merged: 'Os dois nomes agora são um só.',
    renamed: 'Nome corrigido.',
  },
  settings: {
    publishesScorers: {
      label: 'Mostrar os nomes aos sócios',
      hint: 'Nos links, no site publicado, nas imagens, na impressão e na TV. Se forem crianças, pergunte antes aos pais.',
      on: 'Os nomes passam a aparecer.',
      off: 'Os nomes deixam de aparecer. O que já foi enviado continua com eles.',
    },
    onlyOurScorers: {
      label: 'Guardar só os artilheiros do nosso time',
      hint: 'Os outros já lançados ficam ocultos, sem ser apagados.',
      on: 'Só os artilheiros do nosso time são guardados.',
      off: 'Os artilheiros de todos os times são guardados.',
    },
  },
} satisfies typeof en;
