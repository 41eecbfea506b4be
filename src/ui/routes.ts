export const PARTS = ['league', 'hangman', 'scores', 'settings'] as const;
export const SEASON_VIEWS = ['outlook', 'positions', 'grid', 'scorers'] as const;
export const HANGMAN_VIEWS = ['free', 'daily', 'duel', 'album'] as const;
export const SCORES_VIEWS = ['main', 'month', 'mondays', 'games', 'history'] as const;

export type Part = (typeof PARTS)[number];
export type SeasonView = (typeof SEASON_VIEWS)[number];
/** A number is that numbered game. */
export type HangmanView = (typeof HANGMAN_VIEWS)[number] | number;
export type ScoresView = (typeof SCORES_VIEWS)[number];

export type LeaguePage =
  | { readonly tab: 'files' | 'new' }
  /** All our teams: the weekend, or the matches to come. */
  | { readonly tab: 'association'; readonly agenda?: boolean }
  | { readonly tab: 'table'; readonly filtered?: boolean }
  /** `home` picks one of the round's matches by its home club. */
  | { readonly tab: 'rounds'; readonly round?: number; readonly home?: number }
  /** `what-if` is the outlook with its results to try on show. */
  | { readonly tab: 'season'; readonly view?: SeasonView | 'what-if'; readonly club?: number };

export interface LeagueRoute {
  readonly part: 'league';
  readonly page: LeaguePage;
  /** The payload of a shared season, which has the same pages as a league kept here. */
  readonly link: string | null;
}

export type Route =
  | LeagueRoute
  /** `list` is the payload of a word list that was sent, and `sticker` the one to show in the album. */
  | {
      readonly part: 'hangman';
      readonly view: HangmanView;
      readonly list?: string;
      readonly sticker?: string;
    }
  | {
      readonly part: 'scores';
      readonly view: ScoresView;
      readonly day: string | null;
      readonly board?: string;
    }
  | { readonly part: 'settings' | 'tv' };

function among<Name extends string>(names: readonly [Name, ...Name[]], given?: string): Name {
  return names.find((name) => name === given) ?? names[0];
}

function parseLeaguePage([tab, view, club]: readonly string[], query: URLSearchParams): LeaguePage {
  if (tab === 'rounds') {
    const home = query.has('home') ? Number(query.get('home')) : undefined;
    return { tab, round: Number(query.get('round')) || undefined, home };
  }
  if (tab === 'association') return { tab, agenda: view === 'agenda' };
  if (tab === 'files' || tab === 'new') return { tab };
  if (tab !== 'season' || view === 'tables')
    return { tab: 'table', filtered: view === 'tables' || tab === 'filter' };
  return view === 'club'
    ? { tab, club: Number(club) }
    : { tab, view: among([...SEASON_VIEWS, 'what-if'], view) };
}

/** An address that is not understood leads to the nearest screen that exists. */
export function parseRoute(hash: string): Route {
  const [path = '', search] = hash.slice(1).split('?');
  const [part, ...rest] = path.split('/').filter(Boolean);
  const query = new URLSearchParams(search);
  if (part === 'settings' || part === 'tv') return { part };
  if (part === 'scores')
    return { part, view: among(SCORES_VIEWS, rest[0]), day: query.get('day'), board: rest[1] };
  if (part === 'hangman') {
    const game = query.get('game');
    if (rest[0] === 'list') return { part, view: 'free', list: rest[1] ?? '' };
    if (game === null)
      return { part, view: among(HANGMAN_VIEWS, rest[0]), sticker: query.get('sticker') ?? undefined };
    return { part, view: /^\d{1,15}$/.test(game) ? Number(game) : -1 };
  }
  const link = part === 'view' ? (rest.shift() ?? '') : null;
  return {
    part: 'league',
    link,
    page: parseLeaguePage(part === 'association' ? [part, ...rest] : rest, query),
  };
}

export function partHref(part: Route['part']): string {
  return `#/${part}`;
}

export function leagueHref(page: LeaguePage = { tab: 'table' }, link: string | null = null): string {
  const table = link === null ? partHref('league') : `#/view/${link}`;
  if (page.tab === 'table') return page.filtered ? `${table}/filter` : table;
  if (page.tab === 'association')
    return `${link === null ? '#' : table}/association${page.agenda ? '/agenda' : ''}`;
  const tab = `${table}/${page.tab}`;
  if (page.tab === 'rounds' && page.round)
    return `${tab}?round=${page.round}${page.home === undefined ? '' : `&home=${page.home}`}`;
  if (page.tab !== 'season') return tab;
  return page.club === undefined ? [tab, page.view].filter(Boolean).join('/') : `${tab}/club/${page.club}`;
}
