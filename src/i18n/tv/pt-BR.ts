import type en from './en';

export default {
  title: 'TV',
  open: 'Mostrar na TV',
  table: 'Classificação',
  results: 'Resultados',
  next: 'Próximos jogos',
  bracket: 'Chaveamento',
  group: (letter) => `Grupo ${letter}`,
  page: (page, pages) => `${page} de ${pages}`,
  status: { scheduled: '', played: '', postponed: 'Adiado', awarded: 'W.O.', 'both-forfeit': 'W.O. duplo' },
  player: 'Jogador',
  score: 'Pontuação',
  leader: 'Na liderança',
  scan: 'A tabela no seu celular',
  nothing: 'Ainda não tem nada para mostrar',
  nothingAdvice:
    'Neste navegador, crie uma competição, abra um link compartilhado ou adicione um jogador aos recordes. Aparece aqui na hora.',
  previous: 'Anterior',
  following: 'Próximo',
  fullScreen: 'Tela cheia',
  leave: 'Sair da TV',
} satisfies typeof en;
