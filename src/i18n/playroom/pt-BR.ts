import { counted } from '../plural';
import type en from './en';

export default {
  play: 'Jogar',
  sendGame: 'Desafiar alguém neste jogo',
  byNumber: 'Jogar pelo número',
  gameNumber: 'Número do jogo',
  numberHint: 'O mesmo número dá a mesma palavra em qualquer aparelho.',
  notANumber: 'Digite o número do jogo, por exemplo 4821.',
  ownLists: 'Minhas listas de palavras',
  howToPlay: 'Como jogar',
  rules:
    'Adivinhe a palavra letra por letra, na tela ou no teclado. Cada letra errada custa uma de seis vidas. O A também revela Á, Â e Ã, e o C revela o Ç. Uma dica mostra uma letra: você tem duas, mas nunca para a última.',
  points: 'Pontos',
  noPoints: 'Jogos repetidos, jogos em dupla e as suas listas não valem pontos.',

  yourName: 'Seu nome',
  itIsMe: 'Sou eu',
  withoutName: 'Jogar sem nome',
  whyName: 'Com um nome, suas vitórias entram no placar e você ganha um álbum só seu.',
  waiting: (points) => `Tem ${points} pontos esperando um nome para entrar no placar.`,
  nowPlaying: (player) => `${player} está jogando. De quem é a vez?`,

  statistics: 'Estatísticas',
  played: 'jogos',
  wins: 'de vitórias',
  streak: 'dias seguidos',
  bestStreak: 'melhor sequência',
  lastWeek: 'Fruta do dia, últimos 7 dias',
  days: { won: 'acertou', lost: 'perdeu', missed: 'não jogou' },
  comeBack: 'A de hoje já foi. À meia-noite tem fruta nova.',
  dailyWaits: 'A fruta de hoje está esperando você em “Do dia”.',
  winsByMistakes: 'Vitórias, por número de erros',
  noWins: 'Adivinhe uma fruta e suas vitórias aparecem aqui.',
  mistakes: (count) => counted(count, 'erro', 'erros'),

  emptyAlbum: 'Cada fruta que você adivinhar vira uma figurinha neste álbum.',
  albumOf: (player, count) => `${player ?? 'Ainda sem nome'}: ${counted(count, 'figurinha', 'figurinhas')}`,
  sayName: 'Dizer quem sou',
  otherPlayer: 'Trocar de jogador',
  pages: { easy: 'Frutas do dia a dia', hard: 'Frutas raras (Difícil)', english: 'Em inglês' },
  outOf: (found, all) => `${found} de ${all}`,
  complete: 'Completo!',

  duel: 'Um escreve, o outro adivinha',
  duelHow: 'Digite uma palavra sem ninguém espiar e passe o aparelho.',
  secret: 'Palavra secreta',
  showSecret: 'Mostrar o que eu digito',
  clue: 'Pista (se quiser)',
  handOver: 'Esconder e começar',
  swap: 'Trocar e jogar de novo',
  secretProblems: {
    short: 'Digite uma palavra com pelo menos duas letras.',
    long: 'Ficou grande demais: no máximo 40 caracteres.',
    characters: 'Use só letras de A a Z, com ou sem acento, espaços e hifens.',
    'not-saved': 'O jogo não foi salvo. Tente de novo.',
  },
} satisfies typeof en;
