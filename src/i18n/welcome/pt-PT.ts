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
} satisfies typeof en;
