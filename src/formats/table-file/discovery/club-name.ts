import { foldText } from '../../../core/names';
import { best, share } from '../../table-laws/series';
import { decodeName, guessEncoding } from '../encodings';
import { getText } from '../fields';
import type { Records } from './spans';
import type { Text } from './texts';

const CLUB_WORDS =
  /\b([acfgsu][cd]r?|acr|ec|clube?|sport(ing)?|(d?esport|recreat)iv[oa]|(uni|associac)ao|atletico|academic[oa]|juventude|gremio|united)\b/;
const OTHER_WORDS =
  /\b(campo|est.{1,2}dio|parque|pavilh.{1,2}o|complexo|municipal|arena|stadium|park|ground|rua|sr|dr|prof)\b/i;
/** Below this many letters, a text is more likely an abbreviation. */
const SHORT = 5;

function folded(texts: readonly Uint8Array[]): string[] {
  const { encoding } = guessEncoding(texts);
  return texts.map((text) => foldText(decodeName(text, encoding)));
}

/** The share of these texts that name a ground, an address or a person. */
export function groundShare(texts: readonly Uint8Array[]): number {
  return share(texts, (text) => OTHER_WORDS.test(String.fromCharCode(...text)));
}

function likelihood(records: Records, field: Text): number {
  const texts = records.map((record) => getText(record, field));
  const names = folded(texts);
  return (
    (2 * new Set(names.filter(Boolean)).size) / names.length +
    share(names, (name) => CLUB_WORDS.test(name)) -
    2 * groundShare(texts) -
    share(names, (name) => name.length <= SHORT)
  );
}

/** Which of a record's texts is the club's name, rather than its ground, town or initials. */
export function chooseName(
  records: Records,
  texts: readonly Text[],
): { readonly text: Text; readonly sure: boolean } | null {
  const scored = texts.map((text) => ({ text, score: texts.length > 1 ? likelihood(records, text) : 0 }));
  const top = Math.max(...scored.map(({ score }) => score));
  const close = scored.filter(({ score }) => score > top - 0.4);
  const first = best(close, ({ text }) => -text.offset);
  return first ? { text: first.text, sure: close.length === 1 } : null;
}

/** Programmers choose round lengths, so a few bytes beyond one are more likely padding or a field of zeros. */
export function nameCapacity(room: number, longest: number): number {
  const round = Math.min(room - (room % 5), 255);
  return round >= longest && room - round < 4 ? round : room;
}
