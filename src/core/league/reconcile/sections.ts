import { foldText } from '../../names';
import type { ListedSection } from '../listing';
import { clubKey } from '../names/club-identity';
import { nameMatcher } from '../names/near-miss';
import { distinctNames } from './club-questions';

/** Age groups and other teams that a club fields under the same name as its first. */
const CATEGORY =
  /\b(?:seniores|seniors?|juniores|juniors|juvenis|iniciados|infantis|benjamins|traquinas|petizes|escolinhas|miudos|velhas guardas|veteranos|veterans|masters?|aspirantes|reservas|reserves|feminin[oa]s?|women|ladies|futsal|(?:sub|under|u)[- ]?[012]?\d)\b/g;
const CUP = /\b(?:(?:super)?taca|copa|cup|amigave(?:l|is)|amistosos?|friendl(?:y|ies)|particular(?:es)?)\b/;
const SAME_AGE: Partial<Record<string, string>> = {
  sub19: 'juniores',
  sub17: 'juvenis',
  sub15: 'iniciados',
  juniors: 'juniores',
};

export function namesCategory(text: string): boolean {
  return foldText(text).search(CATEGORY) >= 0;
}

/** What sets a heading's matches apart from the seniors' league: "juniores", "feminino", "cup". */
export function categoriesOf(headings: readonly string[]): string[] {
  const folded = headings.map(foldText);
  const words = folded.map((text) => text.match(CATEGORY) ?? []).findLast((found) => found.length > 0) ?? [];
  const categories = words
    .map((word) => word.replace(/^(?:sub|under|u)[- ]?(?=\d)/, 'sub').replace(/^feminin.*/, 'feminino'))
    .map((word) => SAME_AGE[word] ?? word)
    .filter((word) => !word.startsWith('senior'));
  return folded.some((text) => CUP.test(text)) ? [...categories, 'cup'] : categories;
}

/** The first spelling of each club. */
export function clubsOf({ results, table }: Omit<ListedSection, 'headings'>): string[] {
  const names = new Set(table?.records.map(({ name }) => name));
  for (const { home, away } of results?.matches ?? []) names.add(home).add(away);
  for (const name of results?.resting ?? []) names.add(name);
  return distinctNames([...names]);
}

export interface SectionChoice {
  readonly index: number;
  /** If not, the user is asked. */
  readonly isSure: boolean;
  /** Most of its clubs are the league's. */
  readonly isKnown: boolean;
}

/** The section that has the league's clubs, and is not headed as another team's or a cup's. */
export function likelySection(
  sections: readonly ListedSection[],
  knownClubs: readonly string[],
  leagueName = '',
): SectionChoice {
  const ours = categoriesOf([leagueName]);
  const keys = new Set(knownClubs.map(clubKey));
  const matcher = nameMatcher(knownClubs);
  const ranked = sections
    .map((section, index) => {
      const clubs = clubsOf(section);
      const known = clubs.filter(
        (name) => keys.has(clubKey(name)) || matcher.meanings(name).length > 0,
      ).length;
      const categories = categoriesOf(section.headings);
      return {
        index,
        isKnown: known * 2 > clubs.length,
        // A league's name seldom says "futsal", so a heading that does proves less than an age group.
        isOther: categories.some(
          (word) => !ours.includes(word) && (sections.length > 1 || word !== 'futsal'),
        ),
        hasTable: section.table !== null,
        isNamed: categories.length > 0,
        fit: known > 0 ? 2 * known - clubs.length : 0,
      };
    })
    .sort(
      (a, b) =>
        Number(b.isKnown) - Number(a.isKnown) ||
        Number(a.isOther) - Number(b.isOther) ||
        Number(b.isNamed && !b.isOther) - Number(a.isNamed && !a.isOther) ||
        b.fit - a.fit,
    );
  const [best, second] = ranked;
  if (!best) return { index: 0, isSure: false, isKnown: false };
  if (!second) return { index: 0, isSure: !(best.isKnown && best.isOther), isKnown: best.isKnown };
  const hasRival =
    second.isKnown === best.isKnown &&
    !second.isOther &&
    second.isNamed === best.isNamed &&
    (!best.isKnown || !best.hasTable || second.fit === best.fit);
  return { index: best.index, isSure: !best.isOther && !hasRival, isKnown: best.isKnown };
}
