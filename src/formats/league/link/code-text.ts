import { V1_LIMITS } from '../v1';
import { type Coder, derive, type Given, TooLarge } from './coder';

const END = 0;
const ESCAPE = 1;

/** Words common in the names of clubs, grounds and leagues. Part of version 1: one changed letter breaks every link. */
const PRIMER = [
  'Campeonato Distrital da 1.ª Divisão',
  'Liga de Futebol',
  'Taça',
  'Torneio de Futsal',
  '2025/26',
  'Associação Desportiva e Cultural de São João',
  'Grupo Desportivo e Recreativo da Ribeira',
  'Sporting Clube de Portugal',
  'Sport Lisboa e Benfica',
  'Futebol Clube do Porto',
  'União Desportiva de Santa Maria',
  'Atlético Clube de Vila Nova',
  'Clube Desportivo Nacional',
  'Académica',
  'Juventude',
  'Vitória SC',
  'Estrela FC',
  'Águias do Monte',
  'Os Leões da Serra',
  'Casa do Povo de Santo António',
  'FC Oliveirense',
  'CD Pinheirense',
  'GD Lourense',
  'SC Castelo Branco',
  'AD Fonte Velha',
  'UD Rio Grande',
  'CF Real',
  'Estádio Municipal de Torres',
  'Campo das Laranjeiras',
  'Parque de Jogos',
  'Pavilhão',
];

/** Teaches a new coder what names look like, without writing or reading anything. */
export function primeText(coder: Coder): void {
  const { channel } = coder;
  coder.channel = (_, answer = false) => answer;
  for (const words of PRIMER) codeText(coder, words);
  coder.channel = channel;
}

/** Each UTF-16 unit is foretold from the two before it. Latin-1 takes one symbol; the rest follows an escape. */
export function codeText(coder: Coder, given: Given<string>): string {
  for (let text = ''; ; ) {
    const unit = given?.charCodeAt(text.length);
    const symbol = coder.byteAfter(text, derive(unit, symbolOf));
    if (symbol === END) return text;
    if (given === undefined && text.length === V1_LIMITS.text) throw new TooLarge();
    text += String.fromCharCode(symbol === ESCAPE ? coder.below(0x1_0000, unit) : symbol);
  }
}

function symbolOf(unit: number): number {
  if (Number.isNaN(unit)) return END;
  return unit > ESCAPE && unit <= 0xff ? unit : ESCAPE;
}
