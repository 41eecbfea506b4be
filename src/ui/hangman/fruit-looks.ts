import type { SHAPES } from './fruit-shapes';

const COLOURS = {
  red: '#e2453c',
  pink: '#f0709a',
  orange: '#f79232',
  yellow: '#f7d046',
  green: '#93c54b',
  purple: '#7d4a9e',
  blue: '#5566b8',
  brown: '#b07a45',
};

type Shape = keyof typeof SHAPES;
type Colour = keyof typeof COLOURS;

/** The fruits of both lists by shape and colour. Any other is round and yellow. */
const FRUITS: Record<Shape, Partial<Record<Colour, string>>> = {
  round: {
    red: 'tomate,romã,tomato,pomegranate,blood orange,camu-camu',
    orange:
      'laranja,tangerina,clementina,mexerica,toranja,poncã,bergamota,laranja-lima,limão-cravo,tucumã,pupunha,camapu,orange,tangerine,clementine,mandarin,satsuma,grapefruit,tangelo,physalis',
    green: 'goiaba,lima,umbu,pequi,pomelo,cambuci,macaúba,limão-galego,lima-da-pérsia,guava,lime,bergamot',
    purple: 'jabuticaba,caimito,mangostão,mangosteen',
    brown:
      'coco,sapoti,jenipapo,longana,sapucaia,macadâmia,sorva,pitomba,coconut,longan,sapodilla,macadamia,medlar',
  },
  apple: {
    red: 'maçã,acerola,pitanga,apple,crab apple',
    orange: 'dióspiro,caqui,persimmon,pumpkin',
    green: 'reineta',
  },
  peach: {
    red: 'nectarina,nectarine',
    orange: 'pêssego,damasco,alperce,abricó,peach,apricot',
    yellow: 'mirabela,cambucá',
    green: 'rainha-cláudia,greengage,gooseberry',
    purple: 'ameixa,plum,damson',
    brown: 'noz,walnut',
  },
  oval: {
    red: 'açofeifa,seriguela,dendê,jujube,tamarillo,rose hip',
    pink: 'figo-da-índia,prickly pear',
    orange: 'manga,papaia,mamão,nêspera,cajá,cajá-manga,jaracatiá,jerivá,oiti,mango,papaya,loquat,kumquat',
    yellow: 'bacuri,bacupari,umari,mangaba,licuri',
    green: 'azeitona,feijoa,biribiri,pistácio,olive,pistachio',
    purple: 'jambolão,tarumã,patauá,prune,raisin',
    brown: 'tâmara,cupuaçu,babaçu,baru,noz-pecã,pajurá,uxi,amendoim,date,pecan,peanut',
  },
  citrus: { yellow: 'limão,cidra,melão,lemon,citron,melon,yuzu', green: 'honeydew', orange: 'cacau,cacao' },
  pear: {
    red: 'caju,cajuí,jambo,cashew',
    yellow: 'marmelo,uvaia,quince',
    green: 'pera,abacate,pear,avocado',
    purple: 'figo,fig',
  },
  pod: {
    yellow: 'banana,banana-da-terra',
    green: 'ingá,plantain',
    brown: 'alfarroba,tamarindo,jatobá,carob,tamarind',
  },
  bunch: {
    red: 'groselha,guaraná,pilrito,redcurrant,barberry,loganberry',
    pink: 'framboesa,camarinha,raspberry',
    orange: 'butiá,cloudberry',
    yellow: 'murici',
    green: 'guariroba,uva-espim',
    purple: 'uva,amora,açaí,bacaba,juçara,grape,blackberry,mulberry,boysenberry,blackcurrant,elderberry',
  },
  pair: {
    red: 'cereja,ginja,arando,cherry,cranberry,lingonberry',
    blue: 'mirtilo,abrunho,blueberry,bilberry,huckleberry,sloe',
    purple: 'grumixama',
  },
  strawberry: { red: 'morango,strawberry' },
  pineapple: { yellow: 'ananás,abacaxi,pineapple' },
  slice: { red: 'melancia,watermelon', orange: 'meloa,cantaloupe' },
  half: { green: 'kiwi', yellow: 'maracujá', purple: 'passion fruit' },
  nut: {
    brown:
      'castanha,amêndoa,avelã,pinhão,bolota,castanha-do-pará,chestnut,almond,hazelnut,acorn,pine nut,Brazil nut',
  },
  scaly: {
    red: 'lichia,rambutão,medronho,lychee,rambutan',
    pink: 'pitaia,dragon fruit',
    orange: 'melão-de-são-caetano',
    yellow: 'biribá,marolo',
    green:
      'jaca,anona,atemoia,araticum,cherimólia,fruta-do-conde,fruta-pão,graviola,jackfruit,breadfruit,cherimoya,custard apple,durian,soursop',
    brown: 'buriti',
  },
  star: { yellow: 'carambola,star fruit' },
};

const LOOKS = new Map(
  Object.entries(FRUITS).flatMap(([shape, byColour]) =>
    Object.entries(byColour).flatMap(([colour, fruits]) =>
      fruits.split(',').map((fruit) => [fruit, { shape: shape as Shape, colour: COLOURS[colour as Colour] }]),
    ),
  ),
);

export function lookOf(fruit: string): { readonly shape: Shape; readonly colour: string } {
  return LOOKS.get(fruit) ?? { shape: 'round', colour: COLOURS.yellow };
}
