import type { League } from '../../core/league/league';
import { checked } from '../../formats/league-documents';
import type { Shelf, ShelvedLeague } from './shelf';

/** What this device already keeps of a league that arrives: the member's copy, or else the secretary's original. */
export function findKept(shelf: Shelf, { id }: League): ShelvedLeague | undefined {
  const kept = shelf.leagues.value.filter(({ league }) => league.id === id);
  return kept.find(({ role }) => role === 'copy') ?? kept[0];
}

/** Brings a copy up to a newer version. It looks at what is stored, which another tab may have made an original. */
export async function updateCopy(shelf: Shelf, key: string, league: League): Promise<boolean> {
  const document = shelf.document(key);
  await document.change((kept) =>
    kept?.role === 'copy' && kept.league.id === league.id && kept.league.changedAt < league.changedAt
      ? checked({ ...kept, league, savedAt: league.changedAt })
      : kept,
  );
  return document.data.peek()?.league.changedAt === league.changedAt;
}
