import type en from './en';

export default {
  tagline: 'A tabela do campeonato, sempre à mão.',
  pitch:
    'Registe os resultados do fim de semana, veja a tabela ordenada e partilhe-a com os sócios. Sem conta, e funciona sem internet.',
  openHint: 'A última tabela, resultados ou Excel',
  start: 'Criar uma liga',
  startHint: 'Escreva ou cole os clubes',
  cup: 'Criar uma taça ou torneio',
  cupHint: 'A eliminar, ou com grupos',
  paste: 'Colar texto',
  pasteHint: 'Resultados ou uma ligação',
  sample: 'Experimentar um exemplo',
  sampleHint: 'Uma época com clubes inventados',
  sampleName: 'Liga de Exemplo',
  deletedLeagues: 'Recuperar uma prova apagada',
  newLeague: 'Nova prova',
  openFile: 'Abrir ficheiro',
  site: {
    pending: 'A carregar a classificação…',
    offline: { title: 'Sem ligação ao site', advice: 'Veja se tem internet e tente outra vez.' },
    'server-error': {
      title: 'O site está com uma avaria',
      advice: 'O servidor respondeu com um erro. O problema não é da sua internet: tente daqui a pouco.',
    },
    unreadable: {
      title: 'A classificação publicada não abre',
      advice:
        'O ficheiro do site está danificado ou precisa de um Salão mais recente. Recarregue; se continuar assim, avise quem trata da classificação.',
    },
    retry: 'Tentar outra vez',
    giveUp: 'Usar o Salão sem ela',
  },
} satisfies typeof en;
