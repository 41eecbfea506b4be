import { BERRIES } from './berries';
import { CITRUS } from './citrus';
import { NUTS } from './nuts';
import { ORCHARD } from './orchard';
import type { Drawing } from './pen';
import { drawRareFruit } from './rare-fruits';
import { TROPICAL } from './tropical';

const EVERYDAY = new Map(Object.entries({ ...ORCHARD, ...CITRUS, ...BERRIES, ...TROPICAL, ...NUTS }));

/** English and Brazilian names of everyday fruits, with the names that their drawings have. */
const LISTED_AS: Record<string, string> = {
  pistache: 'pistácio',
  'melão-cantalupo': 'meloa',
  apple: 'maçã',
  orange: 'laranja',
  pear: 'pera',
  grape: 'uva',
  strawberry: 'morango',
  watermelon: 'melancia',
  melon: 'melão',
  peach: 'pêssego',
  lemon: 'limão',
  pineapple: 'ananás',
  cherry: 'cereja',
  mango: 'manga',
  fig: 'figo',
  plum: 'ameixa',
  tangerine: 'tangerina',
  coconut: 'coco',
  blackberry: 'amora',
  raspberry: 'framboesa',
  blueberry: 'mirtilo',
  pomegranate: 'romã',
  'passion fruit': 'maracujá',
  papaya: 'papaia',
  avocado: 'abacate',
  guava: 'goiaba',
  cashew: 'caju',
  chestnut: 'castanha',
  walnut: 'noz',
  almond: 'amêndoa',
  hazelnut: 'avelã',
  peanut: 'amendoim',
  olive: 'azeitona',
  tomato: 'tomate',
  clementine: 'clementina',
  nectarine: 'nectarina',
  apricot: 'damasco',
  lime: 'lima',
  grapefruit: 'toranja',
  date: 'tâmara',
  redcurrant: 'groselha',
  mandarin: 'mexerica',
  cantaloupe: 'meloa',
  'star fruit': 'carambola',
  pistachio: 'pistácio',
  persimmon: 'dióspiro',
  quince: 'marmelo',
  cacao: 'cacau',
  jackfruit: 'jaca',
  loquat: 'nêspera',
  'pine nut': 'pinhão',
};

export function drawingOf(fruit: string): Drawing {
  return EVERYDAY.get(LISTED_AS[fruit] ?? fruit) ?? drawRareFruit(fruit);
}
