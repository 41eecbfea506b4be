import { tidyName } from '../../../core/names';
import type { SourceLine } from '../reading';

export interface CleanLine extends SourceLine {
  readonly clean: string;
}

const CLOCK = '\\d\\d?[:.]\\d\\d(?::\\d\\d)?(?: ?[ap]\\.? ?m\\.?| da \\p{L}{5,9})?';
const DATE = '\\d{1,4}[-/.]\\d\\d?(?:[-/.]\\d{2,4})?';
/** What WhatsApp puts before a copied or exported message: when it was sent, and by whom. */
const CHAT_STAMP = new RegExp(
  `^(?:\\[(?:${DATE},? ${CLOCK}|${CLOCK},? ${DATE})\\]|${DATE},? (?:às )?${CLOCK} -) (?:(?! [-x] |\\d ?[-x] ?\\d\\d? )[^:]){1,60}:(?: |$)`,
  'iu',
);
const DECORATION =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u{e0020}-\u{e007f}*_`]/gu;
const BULLETS = /^(?:[-+=#>»•·◦‣⁃∙|\u2190-\u21ff\u2500-\u25ff\u2700-\u27bf\uf0b7 ]|\(?\d\d?\) )+/u;
/** Most lines have none of this, and are clean as they come. */
const UNTIDY = /^[^A-Za-zÀ-Ö]|[^\dA-Za-zÀ-ÖØ-öø-ÿºª ().,;:/'-]| [ ,:;]|\.{4}|[ ;]$/;

/** A line without chat stamps, emoji, emphasis and bullets, with plain dashes, and `|` between its cells. */
export function cleanLine(raw: string): string {
  if (!UNTIDY.test(raw)) return raw;
  // A star alone between two clubs is no emphasis.
  const cells = raw
    .replace(/^([^*]*\S) \* (?=\S[^*]*$)/, '$1 x ')
    .replaceAll('\t', ' | ')
    .replace(/[\ufe0e\ufe0f\u20e3]|\u200d/gu, '');
  const text = tidyName(cells)
    .replace(CHAT_STAMP, '')
    .replace(/ <[^<>]{0,30}(?:editada|edited)>$| # .*/, '')
    .replace(/[\p{Pd}−➖]/gu, '-')
    .replace(/[×✖❌✕🆚]/gu, ' x ')
    .replaceAll('🔟', '10')
    .replace(/ (?:=|=>|->|→) (?=\d)/g, ': ')
    .replace(/[０-９：]/g, (wide) => wide.normalize('NFKC'))
    .replace(DECORATION, ' ')
    .replace(/\.{4,}|…/g, ' ')
    .replace(/ {2,}/g, ' ')
    .replace(/ ?[|·•](?: ?\|)* ?/g, ' | ')
    .replace(/ (?=[,:;](?: |$)(?!\d))/g, '')
    .replace(BULLETS, '');
  return trimEnd(text, ' |=#;');
}

function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function trimPunctuation(text: string): string {
  return trimEnd(text.replace(/^[ ,.;:|)-]+/, ''), ' ,;:|(-!');
}
