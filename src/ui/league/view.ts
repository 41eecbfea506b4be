import { signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import { app } from '../../state/app';
import type { LeaguePage } from '../routes';
import { PUBLISHED_KEY, published, shelf } from './models';

/** A league on screen. Only one's `own` can be changed. */
export interface LeagueView {
  readonly league: League;
  readonly access: 'own' | 'copy' | 'link' | 'published';
  /** Its key on the shelf, where it is kept. */
  readonly key: string;
  /** The address of its table, to which the other pages add their path. */
  readonly base: string;
}

export interface ViewProps {
  readonly view: LeagueView;
}

export interface PageProps extends ViewProps {
  readonly page: LeaguePage;
}

/** The link last read in this tab, so that a member who looks at another part can find it again. */
export const linkLastRead = signal<{ readonly name: string; readonly href: string } | null>(null);

/** The league last chosen; else the last changed; else the one that the site publishes. */
export function chosenView(): LeagueView | null {
  const base = '#/league';
  const chosen = app.settings.current.value.league;
  const kept = shelf.leagues.value.find(({ key }) => key === chosen) ?? shelf.leagues.value[0];
  const league = published.league.value;
  if (league && (chosen === PUBLISHED_KEY || !kept))
    return { league, access: 'published', key: PUBLISHED_KEY, base };
  return kept ? { league: kept.league, access: kept.role, key: kept.key, base } : null;
}

/** Whether one's own league has matches, and changes that no file holds. */
export function isOnlyOnThisDevice({ access, key, league }: LeagueView): boolean {
  const savedAt = access === 'own' ? shelf.document(key).data.value?.savedAt : undefined;
  return savedAt !== undefined && savedAt < league.changedAt && !league.sample && league.matches.length > 0;
}
