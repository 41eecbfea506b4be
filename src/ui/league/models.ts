import type { League } from '../../core/league/league';
import { createPublished } from '../../state/league/published';
import { createShelf } from '../../state/league/shelf';
import { tab } from '../../state/tab';

export const shelf = createShelf(tab);
export const published = createPublished(tab);

/** What stands for the published league where the key of a kept one would. */
export const PUBLISHED_KEY = 'published';

/** The site's version of this league, if this is the one that it publishes. */
export function onSite({ id }: League): League | null {
  const league = published.league.value;
  return league?.id === id ? league : null;
}
