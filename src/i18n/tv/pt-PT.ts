import type en from './en';

export default {
  title: 'Televisão',
  open: 'Mostrar numa televisão',
  table: 'Classificação',
  results: 'Resultados',
  next: 'Próximos jogos',
  bracket: 'Quadro',
  group: (letter) => `Grupo ${letter}`,
  page: (page, pages) => `${page} de ${pages}`,
  status: {
    scheduled: '',
    played: '',
    postponed: 'Adiado',
    awarded: 'Na secretaria',
    'both-forfeit': 'Faltaram ambos',
  },
  player: 'Jogador',
  score: 'Pontuação',
  leader: 'Na frente',
  scan: 'A tabela no seu telemóvel',
  nothing: 'Ainda não há nada para mostrar',
  nothingAdvice:
    'Neste navegador, crie uma prova, abra uma ligação partilhada ou junte um jogador aos recordes. Aparece logo aqui.',
  previous: 'Anterior',
  following: 'Seguinte',
  fullScreen: 'Ecrã inteiro',
  leave: 'Sair da televisão',
} satisfies typeof en;
