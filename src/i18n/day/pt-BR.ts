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
  part: { all: 'Todos os que faltam', groups: 'Os dos grupos', knockout: 'Os do mata-mata' },
  summary: (count, end) => `${counted(count, 'jogo', 'jogos')}, até as ${end}.`,
  running: (count) =>
    count === 0
      ? 'Ninguém faz dois jogos seguidos.'
      : `Um time pode ter que fazer dois jogos seguidos em ${counted(count, 'ocasião', 'ocasiões')}.`,
  alwaysRests: 'Sempre descansar entre os jogos, mesmo que o dia fique mais longo',
  replace: (count) => `Substituir a data, o horário ou o local de ${counted(count, 'jogo', 'jogos')}`,
  confirmFirst: 'Marque a caixa para substituir o que estava definido ou cancele.',
  changed: 'Os jogos acabam de mudar. Confira os horários e salve de novo.',
  saved: 'Horários salvos.',
  problem: {
    'no-matches': () => 'Aqui não há jogos a disputar.',
    'too-many': ({ matches }) => `Em um dia cabem no máximo ${matches} jogos.`,
    date: () => 'Escolha a data.',
    start: () => 'Escolha o horário do primeiro jogo.',
    length: ({ minutes }) => `Um jogo dura de 1 a ${minutes} minutos.`,
    pause: ({ minutes }) => `A pausa vai de 0 a ${minutes} minutos.`,
    'before-groups': () =>
      'Nesse horário os grupos ainda não terminaram. Escolha um dia ou horário mais tarde.',
    'past-midnight': () =>
      'Os jogos terminariam depois da meia-noite. Comece mais cedo, encurte os jogos ou use mais campos.',
  },
  schedule: 'Horários dos jogos',
  change: 'Refazer',
  print: 'Imprimir',
  columns: { time: 'Horário', match: 'Jogo' },
} satisfies typeof en;
