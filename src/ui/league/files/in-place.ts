import { type BinaryFile, createInPlace, type InPlace } from '../../../state/league/in-place';
import { tab } from '../../../state/tab';

const links = new Map<string, InPlace>();

export function inPlaceFor(leagueKey: string, kind: BinaryFile): InPlace {
  const link = links.get(kind + leagueKey) ?? createInPlace(tab.documents, leagueKey, kind);
  links.set(kind + leagueKey, link);
  return link;
}
