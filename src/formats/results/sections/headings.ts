import { namesCategory } from '../../../core/league/reconcile/sections';
import { foldText } from '../../../core/names';
import { roundMention } from '../headings';
import { isChat } from '../text/likeness';

/** What a heading may name, widest first. */
const LEVELS = {
  season: (text) =>
    /^(?:(?:epoca|temporada|season) )?(?:19|20)\d\d ?[-/] ?(?:\d\d|\d{4})$|^(?:epoca|temporada|season) \d{4}$/.test(
      text,
    ),
  competition: (text) =>
    /\b(?:campeonato|liga|divisao|(?:super)?taca|copa|torneio|league|division|cup|amigave(?:l|is)|amistosos?)\b/.test(
      text,
    ),
  category: namesCategory,
  phase: (text) => /\b(?:fase|phase)\b|^(?:apuramento|manutencao)\b/.test(text),
  series: (text) =>
    /\b(?:serie|grupo|zona|chave|group|pool) (?:[a-z]|\d\d?|[ivx]+|norte|sul|centro|[o]?este|leste|unic[ao]|ouro|prata|bronze|north|south|east|west)\b/.test(
      text,
    ),
} satisfies Record<string, (folded: string) => boolean>;

export type Level = keyof typeof LEVELS;
export const LEVEL_ORDER = Object.keys(LEVELS) as Level[];

const LEAD_IN =
  /^(?:(?:e|agora|hoje|ontem|aqui v[ãa]o|seguem|j[áa]) )*(?:(?:[oa]s|n[oa]s) )?(?:(?:resultados?|jogos?|classifica[çc][ãa]o|calend[áa]rio|results|fixtures|table)(?: d[aeo]s?| of)? )?/iu;
const LONGEST_HEADING = 100;

/** The parts of a cleaned line that say which league the lines below belong to. */
export function sectionParts(line: string): { level: Level; name: string }[] {
  if (line.length > LONGEST_HEADING || /[?]|:\/\//.test(line)) return [];
  const mention = roundMention(line);
  const text = mention ? `${mention.before.replace(/ d[ao] $/, '')}, ${mention.after}` : line;
  const parts = text.split(/ [-|] |[,:;()!]/).flatMap((part) => {
    const name = part
      .trim()
      .replace(/^d[aeo]s? /, '')
      .replace(LEAD_IN, '')
      .replace(/ (?:de )?(?:hoje|ontem)$|[ .-]+$/i, '');
    const folded = foldText(name);
    const level = LEVEL_ORDER.find((candidate) => LEVELS[candidate](folded));
    return level && !isChat(name) ? { level, name } : [];
  });
  // In "Série 1 - Apuramento de campeão", the phase describes that série alone.
  const [first, second] = parts;
  return first?.level === 'series' && second?.level === 'phase'
    ? [{ ...first, name: `${first.name} - ${second.name}` }]
    : parts;
}

export function isSectionHeading(line: string): boolean {
  return line !== '' && sectionParts(line).length > 0;
}
