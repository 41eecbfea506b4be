import type en from './en';

export default {
  tagline: 'A tabela do campeonato, sempre à mão.',
  pitch:
    'Lance os resultados do fim de semana, veja a tabela ordenada e compartilhe com os sócios. Sem conta, e funciona sem internet.',
  openHint: 'A última tabela, resultados ou Excel',
  start: 'Criar uma liga',
  startHint: 'Digite ou cole os times',
  cup: 'Criar uma copa ou torneio',
  cupHint: 'Mata-mata, ou com grupos',
  paste: 'Colar texto',
  pasteHint: 'Resultados ou um link',
  sample: 'Experimentar um exemplo',
  sampleHint: 'Uma temporada com times inventados',
  sampleName: 'Liga de Exemplo',
  deletedLeagues: 'Recuperar uma competição excluída',
  newLeague: 'Nova competição',
  openFile: 'Abrir arquivo',
  site: {
    pending: 'Carregando a classificação…',
    offline: { title: 'Sem conexão com o site', advice: 'Confira a internet e tente de novo.' },
    'server-error': {
      title: 'O site está com problema',
      advice: 'O servidor respondeu com um erro. Não é a sua internet: tente de novo daqui a pouco.',
    },
    unreadable: {
      title: 'A classificação publicada não abre',
      advice:
        'O arquivo do site está danificado ou precisa de um Salão mais novo. Recarregue; se continuar assim, avise quem cuida da classificação.',
    },
    retry: 'Tentar de novo',
    giveUp: 'Usar o Salão sem ela',
  },
} satisfies typeof en;
