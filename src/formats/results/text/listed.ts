import { LONGEST_SENTENCE, type SourceLine } from '../reading';
import { restingIn } from '../remarks';
import type { MatchReader } from './choose';
import { LIKENESS } from './likeness';

const OUTSIDE_BRACKETS = '(?![^()[\\]]*[)\\]])';
/** What may part the matches of one line, strongest first. */
const SEPARATORS = ['; ?', ' [|/] ', '(?<=\\p{Ll}{2}|\\d)[.!] ', ', ', ' (?:e|and|enquanto|mas) '].map(
  (separator) => new RegExp(`(${separator})${OUTSIDE_BRACKETS}`, 'u'),
);

/** A line too long to be one sentence is a list, and is cut where lists are. */
export function inSentences(source: SourceLine): SourceLine[] {
  if (source.text.length <= LONGEST_SENTENCE) return [source];
  const cut = (texts: string[], separator: RegExp): string[] =>
    texts.flatMap((text) => (text.length > LONGEST_SENTENCE ? text.split(separator) : text));
  return [/;/, / [|/] /, /(?<=\p{Ll}{4}|\d)\. /u, /, (?=\D)/]
    .reduce(cut, [source.text])
    .map((text) => ({ line: source.line, text }));
}

/** "A-B, C-D, E-F": one hyphen may be in a name, but not one in every item. */
function hyphenated(text: string, reader: MatchReader): string[] | null {
  const items = text.replace(/\.$/, '').split(/[,;] | e (?=[^,;]*-[^,;]*$)/);
  const isPairing = (item: string): boolean => {
    const names = item.split('-');
    return (
      names.length === 2 &&
      !reader.clubs.has(item) &&
      names.every((name) => name === name.trim() && reader.likeness(name) >= LIKENESS.capitalised)
    );
  };
  const isList = items.length > 1 && items.filter(isPairing).length > items.length / 2;
  return isList ? items.map((item) => (isPairing(item) ? item.replace('-', ' x ') : item)) : null;
}

function cutAt(text: string, separators: readonly RegExp[], reader: MatchReader): string[] {
  const [separator, ...weaker] = separators;
  if (!separator) return [text];
  if (!separator.test(text)) return cutAt(text, weaker, reader);
  // No-break spaces keep "Faro e Benfica" whole.
  const parts = reader.clubs
    .exactIn(text)
    .reduce(
      (kept, { start, end }) =>
        kept.slice(0, start) + kept.slice(start, end).replaceAll(' ', '\u00a0') + kept.slice(end),
      text,
    )
    .split(separator)
    .map((part) => part.replaceAll('\u00a0', ' '));

  const pieces = parts.flatMap((piece, at) => {
    if (at % 2 === 1) return [];
    const inner = cutAt(piece, weaker, reader);
    const chosen = inner.length > 1 ? null : reader.read(piece);
    const split = chosen === 'ambiguous' ? null : chosen?.split;
    const isSure =
      inner.length > 1 || restingIn(piece).length > 0 || (chosen !== 'ambiguous' && chosen?.sure);
    const weight = isSure || (split?.score ?? split?.remark) ? 2 : Number(Boolean(split));
    return { inner, weight, glue: parts[at - 1] ?? '' };
  });
  const heaviest = Math.max(1, ...pieces.map(({ weight }) => weight));
  if (pieces.filter(({ weight }) => weight === heaviest).length < 2) return cutAt(text, weaker, reader);

  // What follows a match and is none, such as its kick-off, stays with it.
  const items: string[] = [];
  for (const { inner, weight, glue } of pieces) {
    const standsAlone =
      weight === heaviest ||
      items.length === 0 ||
      /^[;.!]/.test(glue) ||
      reader.clubs.areNamedIn(inner.join(' '));
    items.push(...(standsAlone ? inner : [`${items.pop()}${glue}${inner.join(' ')}`]));
  }
  return items;
}

/** The matches of a line that lists several, or else the line. */
export function listed(text: string, reader: MatchReader): string[] {
  const items = hyphenated(text, reader) ?? cutAt(text, SEPARATORS, reader);
  if (items.length > 1) return items;
  // With nothing between the matches, each begins at every other club.
  const starts = reader.clubs.anyIn(text).flatMap(({ start }, at) => (at % 2 === 0 ? start : []));
  const pairs = starts.map((start, at) => text.slice(at === 0 ? 0 : start, starts[at + 1]).trim());
  return pairs.length > 1 && pairs.every((pair) => reader.sentences.plain(pair)) ? pairs : items;
}
