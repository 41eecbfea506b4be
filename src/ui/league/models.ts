import type { League } from '../../core/league/league';
import { app } from '../../state/app';
import { createPublished } from '../../state/league/published';
import { createShelf } from '../../state/league/shelf';

export const shelf = createShelf(app);
export const published = createPublished(app);

/** What stands for the published league where the key of a kept one would. */
export const PUBLISHED_KEY = 'published';

/** The site's version of this league, if this is the one that it publishes. */
export function onSite({ id }: League): League | null {
  const league = published.league.value;
  return league?.id === id ? league : null;
}
