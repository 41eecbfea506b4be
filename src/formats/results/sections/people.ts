import { parseHeading } from '../headings';
import type { SourceLine } from '../reading';
import { cleanLine } from '../text/clean-line';
import { KnownClubs } from '../text/known-clubs';
import { isSectionHeading } from './headings';

const PEOPLE =
  /marcadores|artilh|goleadores|[áa]rbitros|arbitragem|castig|convoca|cart[õo]es|aniversari|contac?tos|scorers|referees|squad list|^(?:jogador|atleta|player)[\t;,|]/i;
const MATCH = /\d[-x]\d|\d [-x] \d| (?:x|vs?\.?) /i;

/** Sets aside lists of people, whose lines look like matches: "Rui Silva - CF Valverde". */
export function apartFromPeople(
  lines: readonly SourceLine[],
  knownClubs: readonly string[],
): { kept: SourceLine[]; people: SourceLine[] } {
  const [kept, people]: [SourceLine[], SourceLine[]] = [[], []];
  const clubs = new KnownClubs(knownClubs);
  let listed: number | null = null;
  lines.forEach((source, at) => {
    const { line, text } = source;
    if (listed !== null) {
      const clean = cleanLine(text.slice(0, 300));
      const isAfterGap = listed > 0 && line - (lines[at - 1]?.line ?? 0) > 1 && !/^\d+$/.test(clean);
      const isOver =
        isAfterGap ||
        MATCH.test(clean) ||
        clubs.anyIn(clean).length > 1 ||
        parseHeading(clean) ||
        isSectionHeading(clean) ||
        /^classifica/i.test(clean);
      listed = isOver ? null : listed + 1;
    }
    // "Marcadores: Rui, Nuno" is a whole list, and a header with more columns is that of a sheet of matches.
    const next = lines[at + 1]?.text.slice(0, 300) ?? '';
    if (
      listed === null &&
      text.length < 60 &&
      PEOPLE.test(text) &&
      !/: *[^\s*]|\d|casa|home|visit|resultado/i.test(text) &&
      /[\t;,|]| [-–] |\d|\(/.test(next)
    ) {
      listed = 0;
    }
    (listed === null ? kept : people).push(source);
  });
  return { kept, people };
}
