import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Association } from '../../core/association/association';
import { currentTeams } from '../../core/association/current-teams';
import { byTeam } from '../../core/association/team-order';
import { localDay } from '../../core/days';
import { isLaterVersion } from '../../core/league/history/later-version';
import { listBoards } from '../../core/scores/listing';
import { createScores, type Scores } from '../../core/scores/scores';
import type { App } from '../app';
import { arcadeOf } from '../arcade/arcade';
import { associationOf } from '../league/association';
import { chosenKey, ownOnSite } from '../league/chosen';
import { heldLeagues } from '../league/held';
import { leaguesLoaded } from '../league/loading';
import { keptTeams, type OpenLeague, openLeague } from '../league/open-league';
import { ourTeams } from '../league/our-teams';
import { publishedOf } from '../league/published';
import { boardSlides, leagueSlides, type Slide } from './slides';

export const SLIDE_MS = 12_000;
export const ASK_SITE_MS = 60_000;

/** What a television shows, and when. Every part follows storage, and so the other tabs. */
export interface Tv {
  readonly slides: ReadonlySignal<readonly Slide[]>;
  /** Undefined while there is nothing to show. */
  readonly slide: ReadonlySignal<Slide | undefined>;
  /** Whether there may be more to show in a moment. */
  readonly isLoading: ReadonlySignal<boolean>;
  readonly association: ReadonlySignal<Association | null>;
  /** The site's short address, if it publishes the slide's league or, beside a board, any. */
  readonly address: ReadonlySignal<string | null>;
  step(slides: number): void;
  /** Each of these goes on until the function that it gives is called. */
  rotate(): () => void;
  followSite(): () => void;
}

export function tvLoaded(app: App): Promise<unknown> {
  return Promise.all([leaguesLoaded(app), arcadeOf(app).loaded]);
}

/** The site's teams and, of the device's own, those of the same season: neither hides the other. */
function teamsOnSite(app: App): readonly OpenLeague[] {
  const held = heldLeagues(app);
  const onSite = held.filter(({ access }) => access === 'published');
  // The bar's computer may hold a league that is now kept, and published, from a phone.
  const own = ownOnSite(app, held).filter(
    ({ league }) => !league.sample && !onSite.some((other) => isLaterVersion(other.league, league)),
  );
  const all = [...own, ...onSite];
  const leagues = all.map(({ league }) => league);
  const shown = own.length > 0 ? currentTeams(leagues, localDay(app.now())) : leagues.sort(byTeam);
  return shown.flatMap((team) =>
    all.filter(({ league }) => league === team).map(({ key }) => openLeague(app, key)),
  );
}

/** Where the site publishes nothing: the device's own teams, else the last link's, else any league, such as the sample. */
function teamsToShow(app: App): readonly OpenLeague[] {
  if (publishedOf(app).teams.value) return teamsOnSite(app);
  const own = keptTeams(app, 'own');
  const teams = own.length > 0 ? own : ourTeams(app);
  const any = chosenKey(app);
  return teams.length > 0 || any === null ? teams : [openLeague(app, any)];
}

/** Until then, the main board holds only the record that it comes with. */
function isInUse({ names, entries }: Scores): boolean {
  return entries.length > 0 || JSON.stringify(names) !== JSON.stringify(createScores().names);
}

function every(ms: number, action: () => void): () => void {
  const timer = setInterval(action, ms);
  return () => clearInterval(timer);
}

export function createTv(app: App, language: () => string): Tv {
  const { scores, today } = arcadeOf(app);
  const published = publishedOf(app);
  const teams = computed(() => {
    // Which seasons are current depends on the day.
    today.value;
    return teamsToShow(app);
  });
  const cups = signal<typeof import('./cup-slides') | null>(null);
  const slidesOfTeam = (team: OpenLeague): Slide[] => {
    if (!team.league.cup) return leagueSlides(team);
    import('./cup-slides').then((loaded) => {
      cups.value = loaded;
    });
    return cups.value?.cupSlides(team) ?? [];
  };
  const ofTeams = computed(() => teams.value.flatMap(slidesOfTeam));
  const ofBoards = computed(() =>
    isInUse(scores.value) ? boardSlides(listBoards(scores.value, today.value, language())) : [],
  );
  const slides = computed((): Slide[] => [...ofTeams.value, ...ofBoards.value]);
  const shown = signal<string | undefined>(undefined);
  const slide = computed(() => slides.value.find(({ key }) => key === shown.value) ?? slides.value[0]);

  function step(count: number): void {
    const all = slides.peek();
    const at = Math.max(
      0,
      all.findIndex(({ key }) => key === shown.peek()),
    );
    shown.value = all.at((at + count) % all.length)?.key;
  }

  const address = computed(() => {
    const now = slide.value;
    const isOnSite = now && 'team' in now ? published.versionOf(now.team.league) : published.teams.value;
    return isOnSite ? app.site.address : null;
  });

  return {
    slides,
    slide,
    isLoading: computed(
      () =>
        published.check.value === 'pending' || (!cups.value && teams.value.some(({ league }) => league.cup)),
    ),
    association: computed(
      () => teams.value.find((team) => team.association)?.association ?? associationOf(app).current.value,
    ),
    address,
    step,
    rotate: () => every(SLIDE_MS, () => step(1)),
    followSite() {
      published.refresh();
      return every(ASK_SITE_MS, published.refresh);
    },
  };
}
