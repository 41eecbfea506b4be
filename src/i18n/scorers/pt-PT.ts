import { counted } from '../plural';
import type en from './en';

const goals = (count: number): string => counted(count, 'golo', 'golos');

export default {
  title: 'Marcadores',
  review: 'Marcadores por rever',
  ownGoal: (name: string) => (name ? `${name} (autogolo)` : 'Autogolo'),
  addGoal: (name: string, count: number) => `${name}, ${goals(count)}: juntar um`,
  removeGoal: (name: string) => `Tirar um golo a ${name}`,
  given: (count: number, all: number) => `${count} de ${goals(all)}`,
  over: (count: number) => `${goals(count)} a mais`,
  full: (club: string, count: number) => `${club} só marcou ${goals(count)}.`,
  newName: 'Nome novo',
  add: 'Juntar',
  saved: 'Marcadores guardados.',
  notPlayed: 'Este jogo não tem golos marcados em campo. Os marcadores ficam guardados, mas não contam.',
  noneOfOurs: 'Só se guardam os marcadores do nosso clube, que não tem golos neste jogo.',
  arePrivate: 'Os nomes não saem nas ligações, no site publicado, nas imagens nem no papel.',
  arePublic: 'Os sócios veem estes nomes.',
  problem: {
    'too-many': 'Há mais marcadores do que golos. Tire algum, ou corrija o resultado.',
    changed: 'Este jogo foi alterado entretanto. Feche e volte a abrir.',
  },
  top: 'Melhores marcadores',
  allClubs: 'Todos os clubes',
  place: 'Lugar',
  goals: 'Golos',
  none: 'Ainda não há marcadores.',
  more: (count: number) => `Mostrar mais ${count}`,
  ownGoals: (count: number) => `Mais ${counted(count, 'autogolo', 'autogolos')} dos adversários.`,
  toReview: 'Há marcadores que não batem certo com o resultado, e só contam depois de corrigidos:',
  tapName: 'Toque num nome para o corrigir, ou para juntar duas maneiras de o escrever.',
  howToAdd: 'Junte-os nas opções de um jogo, ou cole um resultado com «(Rui 2, Nuno)».',
  player: {
    heading: 'Jogador',
    about: (club: string, count: number) => `${club} · ${goals(count)}`,
    name: 'Nome',
    noName: 'Escreva um nome.',
    sameAs: 'É a mesma pessoa que',
    nobody: 'Mais ninguém',
    willMerge: (from: string, to: string) => `Os golos de ${from} somam-se aos de ${to}.`,
    merge: 'Juntar',
    merged: 'Os dois nomes passaram a ser um só.',
    renamed: 'Nome corrigido.',
  },
  settings: {
    publishesScorers: {
      label: 'Mostrar os nomes aos sócios',
      hint: 'Nas ligações, no site publicado, nas imagens, no papel e na TV. Se forem crianças, pergunte primeiro aos pais.',
      on: 'Os nomes passam a sair.',
      off: 'Os nomes deixam de sair. O que já foi enviado continua a tê-los.',
    },
    onlyOurScorers: {
      label: 'Guardar só os marcadores do nosso clube',
      hint: 'Os outros que já lá estejam ficam escondidos, sem se apagarem.',
      on: 'Só se guardam os marcadores do nosso clube.',
      off: 'Guardam-se os marcadores de todos os clubes.',
    },
  },
} satisfies typeof en;
