import { MOST_TEAMS } from '../../../core/association/association';
import { currentLeagues } from '../../../core/association/current-teams';
import { byTeam } from '../../../core/association/team-order';
import { localDay } from '../../../core/days';
import { isLaterVersion } from '../../../core/league/history/later-version';
import type { League } from '../../../core/league/league';
import { haveDiverged } from '../../../core/league/reconcile/age';
import { asMembersSee } from '../../../core/league/scorers/as-members-see';
import { makeTeamsFile } from '../../../formats/league/file';
import type { App } from '../../app';
import { markSaved } from '../keeping';
import { leaguesOf } from '../leagues';
import type { OpenLeague } from '../open-league';
import { publishedOf } from '../published';

/** A league that could go into the site's file. */
export interface Publishable {
  readonly league: League;
  /** Null for the site's own version: of a team that another secretary keeps, or later than the one here. */
  readonly key: string | null;
  readonly isSuggested: boolean;
  /** The site has another secretary's changes to it, which the file would lack until they are merged here. */
  readonly lacksChanges: boolean;
}

/** The file replaces the site's whole, so by default it takes no current team off the site, and none back in time. */
export function publishable(app: App, open: OpenLeague): Publishable[] {
  const { teams, versionOf } = publishedOf(app);
  const here = open.league.sample ? [open] : [...new Set([...open.teams, open])];
  const mine = here.map(({ league, key }) => {
    const onSite = versionOf(league);
    const lacksChanges = onSite !== null && haveDiverged(league, onSite);
    const isBehind = onSite && !lacksChanges && isLaterVersion(onSite, league);
    return isBehind ? { league: onSite, key: null, lacksChanges } : { league, key, lacksChanges };
  });
  const theirs = (teams.value?.leagues ?? [])
    .filter(({ id }) => !mine.some(({ league }) => league.id === id))
    .map((league) => ({ league, key: null, lacksChanges: false }));
  const all = [...mine, ...theirs].sort((a, b) => byTeam(a.league, b.league)).slice(0, MOST_TEAMS);
  const current = currentLeagues(
    all.map(({ league }) => league),
    localDay(app.now()),
  );
  return all.map((one) => ({
    ...one,
    isSuggested: one.league.id === open.league.id || current.includes(one.league),
  }));
}

/** The site's crest, where this device's association has none: another secretary may have put it there. */
export function crestOnlyOnSite(app: App, { association }: OpenLeague): string | undefined {
  return association && !association.crest ? publishedOf(app).teams.value?.association?.crest : undefined;
}

/** Null if no league is chosen. */
export function publishedFile(
  app: App,
  open: OpenLeague,
  chosen: readonly Publishable[],
  keepsCrest = true,
): Uint8Array<ArrayBuffer> | null {
  const [first, ...others] = chosen.map(({ league }) => asMembersSee(league));
  const known = open.association ?? publishedOf(app).teams.peek()?.association ?? null;
  const crest = keepsCrest && crestOnlyOnSite(app, open);
  const association = known && crest ? { ...known, crest } : known;
  return first ? makeTeamsFile({ association, leagues: [first, ...others] }) : null;
}

/** A file without the scorers' names is no safe copy of a league. */
export async function markPublished(app: App, chosen: readonly Publishable[]): Promise<void> {
  const leagues = leaguesOf(app);
  for (const { key, league } of chosen)
    if (key && leagues.kept.peek().some((kept) => kept.key === key) && asMembersSee(league) === league)
      await markSaved(app, key, league);
}
