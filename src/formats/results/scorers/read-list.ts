import type { ListedGoals, ListedScorers } from '../../../core/league/listing';
import { namesCategory } from '../../../core/league/reconcile/sections';
import { foldText, tidyName } from '../../../core/names';
import { parseMoment } from '../moments';
import { remarkIn } from '../remarks';
import { isChat, isTitle } from '../text/likeness';
import { countIn, type Token, tokensIn } from './tokens';

type Side = ListedGoals['side'];

export interface ListContext {
  /** The most goals that a side scored. A larger number beside a name is a minute. */
  readonly most: number;
  /** The goals of both sides. */
  readonly total?: number;
  /** Something says that these are scorers, so their names need not look the part. */
  readonly isLabelled?: boolean;
  /** Which side a club's name in the list stands for. */
  readonly sideOf?: (club: string) => Side;
}

export interface ReadList extends ListedScorers {
  /** For each of the goals, how many semicolons came before it. */
  readonly parts: readonly number[];
  readonly partCount: number;
}

/** One player, with all that was said beside the name. */
interface Item {
  name: string;
  side: Side;
  readonly part: number;
  readonly marks: Token[];
}

/** "Marcadores:", "com golos de", "Gols do Valverde:". As part of a pattern with the flags `iu`. */
export const SCORERS_LABEL =
  '(?:(?:com |os )?(?:marcador(?:es|as?)?|artilheir[oa]s?|goleador(?:es|as)|golos?|gols?|(?:goal ?)?scorers?|goals?)(?: ?:| -|(?: (?:marcados|apontados))? (?:de|por|by|from)(?= )(?![^,;]*:)| (?:d[aeo]s?|for)(?= [^,;]*:))|com (?:golo|gol) d[ao](?= )|marc(?:aram|ou):?)';
const LABEL_AT_START = new RegExp(`^${SCORERS_LABEL} ?`, 'iu');

/** Words that come in brackets with a number, and are no player. */
const NO_PLAYER =
  /\b(?:campo|estadio|pavilhao|pav|municipal|sintetico|complexo|parque|arena|stadium|ground|pitch|quadra|sub|agg|agregado|att|publico|assistencia|espec?tadores|mao|leg|ida|final|meia|semifinal|quartos|oitavos|eliminatoria|int|ht|ft|ap|aet|prol\w*|prorrogacao|penal\w*|pens?|expuls\w+|vermelh\w+|amarel\w+|arb|ref|atraso|antecipado|neutro|ninguem|nenhum|desconhecidos?|none|match|game|dia)\b/;
/** Districts and large cities. Each is a surname too, but a list of nothing else says where the clubs are from. */
const PLACE =
  /^(?:aveiro|beja|braga|braganca|castelo branco|coimbra|evora|faro|guarda|leiria|lisboa|portalegre|porto|santarem|setubal|viana do castelo|vila real|viseu|acores|madeira|algarve|alentejo|minho|portugal|brasil|sao paulo|rio de janeiro|belo horizonte|porto alegre|brasilia|curitiba|recife|fortaleza|manaus)$/;
const MOST_WORDS = 5;
const LONGEST_LIST = 600;

function isPlayer(name: string, isLabelled: boolean): boolean {
  if (name.split(' ').length > MOST_WORDS || isChat(name) || remarkIn(name)) return false;
  if (isLabelled) return !/^(?:ninguem|nenhum|desconhecidos?|none|nao ha)$/.test(foldText(name));
  return !NO_PLAYER.test(foldText(name)) && !isTitle(name) && !namesCategory(name) && /\p{L}{2}/u.test(name);
}

/** The runs of tokens between commas, each with one name at most. */
function chunksOf(tokens: readonly Token[]): Token[][] {
  const chunks: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    const chunk = chunks.at(-1) ?? [];
    const { kind } = token;
    const isSeparator = kind === 'comma' || kind === 'semicolon' || kind === 'label';
    const isNamed = chunk.some((other) => other.kind === 'word');
    if (kind === 'open' || kind === 'close') depth += kind === 'open' ? 1 : -1;
    else if (depth > 0)
      chunk.push(...(isSeparator ? [] : [kind === 'word' ? { ...token, kind: 'club' as const } : token]));
    else if (isSeparator) chunks.push([token], []);
    // With no commas, a player begins as the first did: "Rui 12' Nuno 30'", or "12' Rui 30' Nuno".
    else if (isNamed && (kind === 'word' || (kind === chunk[0]?.kind && kind !== 'own')))
      chunks.push([token]);
    else if (kind === 'word' && tokens[0]?.kind === 'word' && chunk[0]?.kind === 'minute')
      chunks.push([token]);
    else chunk.push(token);
  }
  return chunks.filter((chunk) => chunk.length > 0);
}

function itemsOf(
  tokens: readonly Token[],
  { sideOf = () => null, total = Infinity }: ListContext,
): { items: Item[]; part: number } {
  const items: Item[] = [];
  let [part, side, isPlaced]: [number, Side, number] = [0, null, 0];
  let score = [0, 0];
  for (const chunk of chunksOf(tokens)) {
    const textOf = (kind: Token['kind']): string | undefined =>
      chunk.find((token) => token.kind === kind)?.text;
    const [name, label, running, club] = [textOf('word'), textOf('label'), textOf('running'), textOf('club')];
    if (textOf('semicolon')) part++;
    if (label) side = sideOf(label);
    if (running) {
      const now = running.split('-').map(Number);
      [side, score] = [now[0] === score[0] ? 1 : 0, now];
    }
    // "Zé, contra" is Zé's own goal, and so is "Zé, p.b." if the score has no room for another.
    const isAboutLast = items.length > 0 && (/^contra$/i.test(textOf('own') ?? '') || items.length >= total);
    const isAnonymous = textOf('own') && !isAboutLast && (chunk[0]?.kind !== 'minute' || items.length === 0);
    if (name || isAnonymous) items.push({ name: name ?? '', side, part, marks: chunk });
    else items.at(-1)?.marks.push(...chunk);
    if (!club) continue;
    // A club after several names is the club of them all.
    for (const item of items.slice(isPlaced)) if (item.part === part) item.side = sideOf(club) ?? item.side;
    isPlaced = items.length;
  }
  return { items, part };
}

function marksOf({ marks }: Item, kind: Token['kind']): Token[] {
  return marks.filter((mark) => mark.kind === kind);
}

/** A list of scorers as people write it, such as "Rui 2, Nuno (g.p.); Zé p.b."; null if it is anything else. */
export function readScorers(written: string, context: ListContext): ReadList | null {
  const whole = tidyName(written.slice(0, LONGEST_LIST + 1));
  const text = whole.replace(LABEL_AT_START, '');
  const isLabelled = context.isLabelled || text !== whole;
  const tokens = written.length > LONGEST_LIST ? null : tokensIn(text);
  if (!tokens) return null;
  const { items, part } = itemsOf(tokens, context);
  const has = (...kinds: Token['kind'][]): boolean => tokens.some(({ kind }) => kinds.includes(kind));
  const names = items.flatMap(({ name }) => name || []);
  if (items.length === 0 || !names.every((name) => isPlayer(name, isLabelled))) return null;
  if (!isLabelled) {
    const isCapitalised = names.every(
      (name) => /^["“]?\p{Lu}/u.test(name) && !/ (?!d[aeo]s? )\p{Ll}/u.test(name),
    );
    const isPlainlyList = has('count', 'minute') || (items.length > 1 && has('number', 'own'));
    const isTag = items.length === 1 && /^\P{Ll}{1,4}$/u.test(names[0] ?? '');
    // Written without its cedilla, March is a player.
    const isDate = parseMoment(text) && !/^marco /i.test(text);
    if (
      (!isCapitalised && !isPlainlyList) ||
      isTag ||
      isDate ||
      (has('running', 'label') && items.length < 2 && !has('minute'))
    )
      return null;
  }

  const numbers = items.map((item) => marksOf(item, 'number').map(countIn));
  const areMinutes = numbers.some(
    (own) => own.length > 1 || own.some((number) => number > Math.max(9, context.most)),
  );
  const goals = items.map((item, index): ListedGoals => {
    const [count] = marksOf(item, 'count').map(countIn);
    const [bare, minutes] = [numbers[index] ?? [], marksOf(item, 'minute').length];
    const isCount = !areMinutes && bare[0] !== undefined && (minutes === 0 || bare[0] === minutes);
    return {
      // A full stop ends the sentence, unless it ends an initial.
      name: item.name.replace(/(\p{L}{3}|\p{L}[éê])\.$/u, '$1'),
      goals: count ?? (isCount ? (bare[0] ?? 1) : Math.max(1, bare.length + minutes)),
      side: item.side,
      ...(marksOf(item, 'own').length > 0 && { own: true }),
    };
  });
  if (goals.some((scorer) => scorer.goals === 0)) return null;
  const areBareNames = !isLabelled && tokens.every(({ kind }) => kind === 'word' || kind === 'comma');
  const namesPlaces = areBareNames && names.every((name) => PLACE.test(foldText(name)));
  return {
    text: whole,
    goals,
    parts: items.map((item) => item.part),
    partCount: part + 1,
    ...((areMinutes || has('minute')) && { isByMinute: true }),
    ...((namesPlaces || (areBareNames && tokens.length === 1)) && { isDoubtful: true }),
    ...(namesPlaces && { namesPlaces }),
  };
}
