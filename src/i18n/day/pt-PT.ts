import { counted } from '../plural';
import type en from './en';

export default {
  title: 'Dia de torneio',
  date: 'Data',
  start: 'Primeiro jogo às',
  length: 'Jogo (min)',
  pause: 'Pausa (min)',
  pitches: 'Campos',
  pitch: (number) => `Campo ${number}`,
  matches: 'Jogos deste dia',
  part: { all: 'Todos os que faltam', groups: 'Os dos grupos', knockout: 'Os das eliminatórias' },
  summary: (count, end) => `${counted(count, 'jogo', 'jogos')}, até às ${end}.`,
  running: (count) =>
    count === 0
      ? 'Ninguém faz dois jogos seguidos.'
      : `Uma equipa pode ter de fazer dois jogos seguidos em ${counted(count, 'ocasião', 'ocasiões')}.`,
  alwaysRests: 'Descansar sempre entre jogos, mesmo que o dia se alongue',
  replace: (count) => `Substituir a data, a hora ou o campo de ${counted(count, 'jogo', 'jogos')}`,
  confirmFirst: 'Assinale a caixa para substituir o que estava marcado, ou cancele.',
  changed: 'Os jogos acabam de mudar. Reveja o horário e guarde outra vez.',
  saved: 'Horário guardado.',
  problem: {
    'no-matches': () => 'Aqui não há jogos por disputar.',
    'too-many': ({ matches }) => `Num dia cabem no máximo ${matches} jogos.`,
    date: () => 'Escolha a data.',
    start: () => 'Escolha a hora do primeiro jogo.',
    length: ({ minutes }) => `Um jogo dura de 1 a ${minutes} minutos.`,
    pause: ({ minutes }) => `A pausa vai de 0 a ${minutes} minutos.`,
    'before-groups': () => 'A essa hora os grupos ainda não acabaram. Escolha um dia ou uma hora mais tarde.',
    'past-midnight': () =>
      'Os jogos acabariam depois da meia-noite. Comece mais cedo, encurte os jogos ou use mais campos.',
  },
  schedule: 'Horário dos jogos',
  change: 'Refazer',
  print: 'Imprimir',
  columns: { time: 'Hora', match: 'Jogo' },
} satisfies typeof en;
