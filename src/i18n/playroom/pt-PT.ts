import { counted } from '../plural';
import type en from './en';

export default {
  play: 'Jogar',
  sendGame: 'Desafiar alguém para este jogo',
  byNumber: 'Jogar por número',
  gameNumber: 'Número do jogo',
  numberHint: 'O mesmo número dá a mesma palavra em qualquer aparelho.',
  notANumber: 'Escreve o número do jogo, por exemplo 4821.',
  ownLists: 'As minhas listas de palavras',
  howToPlay: 'Como se joga',
  rules:
    'Adivinha a palavra letra a letra, no ecrã ou no teclado. Cada letra errada custa uma de seis vidas. O A também descobre Á, Â e Ã, e o C descobre o Ç. Uma dica mostra uma letra: tens duas, mas nunca para a última.',
  points: 'Pontos',
  noPoints: 'Os jogos repetidos, os jogos a dois e as tuas listas não dão pontos.',

  yourName: 'O teu nome',
  itIsMe: 'Sou eu',
  withoutName: 'Jogar sem nome',
  whyName: 'Com um nome, as tuas vitórias entram no quadro de recordes e ficas com uma caderneta só tua.',
  waiting: (points) => `Há ${points} pontos à espera de um nome para entrarem no quadro de recordes.`,
  nowPlaying: (player) => `Está a jogar ${player}. Quem se segue?`,

  statistics: 'Estatísticas',
  played: 'jogos',
  wins: 'de vitórias',
  streak: 'dias seguidos',
  bestStreak: 'melhor série',
  lastWeek: 'Fruta do dia, últimos 7 dias',
  days: { won: 'acertaste', lost: 'perdeste', missed: 'não jogaste' },
  comeBack: 'A de hoje já está. À meia-noite há fruta nova.',
  dailyWaits: 'A fruta de hoje está à tua espera em «Do dia».',
  winsByMistakes: 'Vitórias, por número de erros',
  noWins: 'Adivinha uma fruta e as tuas vitórias aparecem aqui.',
  mistakes: (count) => counted(count, 'erro', 'erros'),

  emptyAlbum: 'Cada fruta que adivinhares é um cromo para esta caderneta.',
  albumOf: (player, count) => `${player ?? 'Ainda sem nome'}: ${counted(count, 'cromo', 'cromos')}`,
  sayName: 'Dizer quem sou',
  otherPlayer: 'Mudar de jogador',
  pages: { easy: 'Frutas do dia a dia', hard: 'Frutas raras (Difícil)', english: 'Em inglês' },
  outOf: (found, all) => `${found} de ${all}`,
  complete: 'Completa!',

  duel: 'Um escreve, o outro adivinha',
  duelHow: 'Escreve uma palavra sem ninguém espreitar e passa o aparelho.',
  secret: 'Palavra secreta',
  showSecret: 'Mostrar o que escrevo',
  clue: 'Pista (se quiseres)',
  handOver: 'Esconder e começar',
  swap: 'Trocar e jogar outra vez',
  secretProblems: {
    short: 'Escreve uma palavra com pelo menos duas letras.',
    long: 'É comprida demais: no máximo 40 carateres.',
    characters: 'Usa só letras de A a Z, com ou sem acentos, espaços e hífenes.',
    'not-saved': 'O jogo não ficou guardado. Tenta de novo.',
  },
} satisfies typeof en;
