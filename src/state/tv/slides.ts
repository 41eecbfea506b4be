import { matchesInRound } from '../../core/league/counted-matches';
import type { Stage } from '../../core/league/cup/bracket';
import { isDecided, type League, type Match } from '../../core/league/league';
import { comingRound } from '../../core/league/next-round';
import { reachedRound } from '../../core/league/rounds';
import type { Standing, Table } from '../../core/league/table';
import type { ListedBoard } from '../../core/scores/listing';
import type { Ranked } from '../../core/scores/ranking';
import type { OpenLeague } from '../league/open-league';

/** As many as fit while the names stay readable across a room. */
const A_PAGE = { rows: 12, matches: 10, players: 10 } as const;

/** A board can have thousands, and the teams must come round again. */
const MOST_PLAYERS = 30;

export type TeamContent =
  /** `league` is the team's, or that of the cup's group with this letter. */
  | {
      readonly kind: 'table';
      readonly league: League;
      readonly table: Table;
      readonly group: string | null;
      readonly rows: readonly Standing[];
    }
  | { readonly kind: 'results' | 'next'; readonly round: number; readonly matches: readonly Match[] }
  /** Each stage holds only this page's ties. */
  | { readonly kind: 'bracket'; readonly stages: readonly Stage[]; readonly isFixed: boolean };

interface Paged {
  /** The same after a change to what it shows, so that the rotation keeps its place. */
  readonly key: string;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

export type TeamSlide = Paged & TeamContent & { readonly team: OpenLeague };
export type BoardSlide = Paged & {
  readonly kind: 'board';
  readonly board: ListedBoard;
  readonly rows: readonly Ranked[];
};
export type Slide = TeamSlide | BoardSlide;

/** Pages of about the same length: 14 rows are 7 and 7, not 12 and 2. */
function inPages<Item>(items: readonly Item[], most: number): Item[][] {
  const pages = Math.ceil(items.length / most);
  const start = (page: number): number => Math.ceil((page * items.length) / pages);
  return Array.from({ length: pages }, (_, page) => items.slice(start(page), start(page + 1)));
}

function numbered<Content>(key: string, pages: readonly Content[]): (Content & Paged)[] {
  return pages.map((content, at) => ({ ...content, key: `${key} ${at}`, page: at + 1, pages: pages.length }));
}

export function tablePages(league: League, table: Table, group: string | null): TeamContent[] {
  return inPages(table.rows, A_PAGE.rows).map((rows) => ({ kind: 'table', league, table, group, rows }));
}

export function matchPages(league: League, kind: 'results' | 'next', round: number | null): TeamContent[] {
  if (round === null) return [];
  return inPages(matchesInRound(league, round), A_PAGE.matches).map((matches) => ({ kind, round, matches }));
}

/** Each part, such as the table, has its own page numbers. */
export function slidesOf(team: OpenLeague, parts: readonly TeamContent[][]): TeamSlide[] {
  return parts
    .flatMap((pages, part) => numbered(`${team.league.id} ${part}`, pages))
    .map((slide) => ({ ...slide, team }));
}

/** The results are those of the round reached, with whatever of it is still to play. */
export function leagueSlides(team: OpenLeague): TeamSlide[] {
  const { league, table } = team;
  const reached = reachedRound(league);

  return slidesOf(team, [
    tablePages(league, table, null),
    matchPages(league, 'results', matchesInRound(league, reached).some(isDecided) ? reached : null),
    matchPages(league, 'next', comingRound(league)),
  ]);
}

/** A month's board is left out while it is the same as all time's. */
export function boardSlides(boards: readonly ListedBoard[]): BoardSlide[] {
  const topOf = ({ rows }: ListedBoard): Ranked[] => rows.slice(0, MOST_PLAYERS);
  const spelt = boards.map((board) => JSON.stringify([board.board, topOf(board)]));
  return boards
    .filter((_, at) => spelt.indexOf(spelt[at] ?? '') === at)
    .flatMap((board) =>
      numbered(
        `board ${board.board} ${board.period}`,
        inPages(topOf(board), A_PAGE.players).map((rows) => ({ kind: 'board' as const, board, rows })),
      ),
    );
}
