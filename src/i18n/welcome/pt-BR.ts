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
} satisfies typeof en;
