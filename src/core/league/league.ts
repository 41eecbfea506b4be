import type { Colour } from '../colours';
import type { Day } from '../days';
import type { Cup } from './cup/cup';
import { DEFAULT_RULES, type Rules } from './rules';
import type { TableSource } from './table-layout';
import type { Totals } from './totals';

/** A small whole number that stays with a club through renames. */
export type ClubId = number;

export interface Withdrawal {
  /** From `fromRound` on, `void` cancels all the club's matches; `awarded` gives the unplayed ones to its opponents. */
  readonly matches: 'void' | 'awarded';
  readonly fromRound: number;
  /** The round that the league had reached when the club left. Tables up to that one stay as they were. */
  readonly afterRound?: number;
  /** The meetings that the fixtures lack are awarded too. */
  readonly unlisted?: true;
}

export interface Club {
  readonly id: ClubId;
  readonly name: string;
  /** The name that it was added with, if it has since been renamed. Other devices know the club by this. */
  readonly firstName?: string;
  /** Former names and confirmed spellings, by which files still find the club. */
  readonly aliases: readonly string[];
  readonly withdrawal: Withdrawal | null;
  readonly colour?: Colour;
}

export type Score = readonly [home: number, away: number];

/** How a knockout match went beyond its normal time. */
export interface Settlement {
  /** The score includes it. */
  readonly extraTime?: true;
  readonly penalties?: Score;
  /** Who went through by lots, or by a rule such as corners. */
  readonly lots?: 'home' | 'away';
}

export type Outcome =
  | ({ readonly status: 'played' | 'awarded'; readonly score: Score } & Settlement)
  | { readonly status: 'scheduled' | 'postponed' | 'both-forfeit'; readonly score: null };

export interface Schedule {
  readonly date: Day | null;
  /** The kick-off on the local clock, as HH:MM. */
  readonly time: string | null;
  readonly ground: string | null;
}

/** What identifies a match. It keeps its round however late it is played. */
export interface Pairing {
  readonly round: number;
  readonly home: ClubId;
  readonly away: ClubId;
}

/** A player's goals in one match, without the club. */
export interface Goals {
  /** Empty only for an own goal by nobody in particular. */
  readonly name: string;
  readonly goals: number;
  /** They were an opponent's own goals. */
  readonly own?: true;
}

/** `club` is the one that the goals count for, so swapping the sides leaves them with it. */
export interface Scorer extends Goals {
  readonly club: ClubId;
}

export type Match = Pairing &
  Outcome &
  Schedule & {
    /** Its result was taken out of the opening totals, and goes back into them if it is removed. */
    readonly inOpening?: true;
    /** As they were entered. Only those that fit the score count: see `countedScorers`. */
    readonly scorers?: readonly Scorer[];
  };

export interface Adjustment {
  readonly club: ClubId;
  readonly points: number;
  /** `file`: a table's points differed from its wins and draws. `carried`: from an earlier phase. */
  readonly origin: 'ruling' | 'file' | 'carried';
  readonly reason: string;
  /** The first round whose table shows it; 0 for the whole season. */
  readonly round: number;
}

/** `points` counts only where the wins and draws are unknown; any other difference is an adjustment. */
export interface OpeningRow extends Totals {
  readonly club: ClubId;
  /** Matches of this club that the opened table included and that are now listed, so no longer in this row. */
  readonly restored: number;
}

/** The part of an opened table that the league's matches do not account for. */
export interface Opening {
  readonly round: number;
  /** Whether the rows are in table order, which then settles ties until one of the clubs plays. */
  readonly ranked: boolean;
  readonly rows: readonly OpeningRow[];
}

/** What lets two versions of a league be compared with no clock. */
export interface History {
  /** The last save known of each device: a version vector. */
  readonly seen: Readonly<Record<string, number>>;
  /** The same for scorers, where it is behind `seen` because some saves came with their names withheld. */
  readonly scorersSeen?: History['seen'];
  /** By a fact's key, the save that wrote it, as `device:counter`. */
  readonly stamps: Readonly<Record<string, string>>;
  /** Fingerprints of what was corrected or removed, the latest last, so that an old file cannot bring it back unasked. */
  readonly replaced: readonly number[];
  /** The most matches that it has ever held, counted once for each of their two clubs. */
  readonly mostPlayed: number;
  /** Fingerprints of the score that each club gained with the last table opened. Links and logs leave them out. */
  readonly lastTable?: readonly number[];
}

/** A tie that no criterion broke, in the order that the secretary gave it. */
export interface SettledTie {
  readonly clubs: readonly ClubId[];
  /** Their matches then, added up. Once one of them plays again, being level is another tie. */
  readonly played: number;
}

/** How many places go up and down, and what they are called where they lead elsewhere, as to a second phase. */
export interface Zones {
  readonly promoted: number;
  readonly relegated: number;
  readonly promotedName?: string;
  readonly relegatedName?: string;
}

/** The facts of a season. The table and every other view are derived from them. */
export interface League {
  readonly id: string;
  readonly name: string;
  /** A label such as "2026/27"; may be empty. */
  readonly season: string;
  readonly sample: boolean;
  /** The clock of its kick-offs, such as "Atlantic/Azores". Absent until it has one. */
  readonly timeZone?: string;
  /** Milliseconds since 1970. It is for display, and on one device rises with every change. */
  readonly changedAt: number;
  readonly clubs: readonly Club[];
  readonly rules: Rules;
  readonly matches: readonly Match[];
  readonly adjustments: readonly Adjustment[];
  readonly opening: Opening | null;
  readonly zones: Zones;
  readonly ourClub: ClubId | null;
  /** Version 1's order for any tie among these clubs. It counts only in a league with no `settledTies`. */
  readonly handOrder: readonly ClubId[];
  readonly settledTies?: readonly SettledTie[];
  /** Scorers' names go out in links, published files and pictures. */
  readonly publishesScorers?: true;
  readonly onlyOurScorers?: true;
  /** Present in a cup or tournament, which has stages where a league has one table. */
  readonly cup?: Cup;
  /** Null for the default Pascal record. */
  readonly tableSource: TableSource | null;
  /** Absent until the first change, and in whatever version 1 wrote. */
  readonly history?: History;
}

export type Edit = (league: League) => League;

export const UNPLAYED = { status: 'scheduled', score: null } as const satisfies Outcome;
export const UNSCHEDULED: Schedule = { date: null, time: null, ground: null };

export function createLeague(id: string, name: string, clubNames: readonly string[]): League {
  return {
    id,
    name,
    season: '',
    sample: false,
    changedAt: 0,
    clubs: clubNames.map((clubName, index) => ({ id: index, name: clubName, aliases: [], withdrawal: null })),
    rules: DEFAULT_RULES,
    matches: [],
    adjustments: [],
    opening: null,
    zones: { promoted: 0, relegated: 0 },
    ourClub: null,
    handOrder: [],
    tableSource: null,
  };
}

/** The same for a match whichever club is at home, so that swapping the sides leaves it the same match. */
export function meetingKey({ round, home, away }: Pairing): string {
  return `${round}:${Math.min(home, away)}:${Math.max(home, away)}`;
}

/** The same for both legs of a pair. */
export function pairKey({ home, away }: Pick<Pairing, 'home' | 'away'>): number {
  return Math.min(home, away) * 2 ** 16 + Math.max(home, away);
}

export function involves(pairing: Pick<Pairing, 'home' | 'away'>, club: ClubId): boolean {
  return pairing.home === club || pairing.away === club;
}

/** Whether the match has an outcome for the table, on the pitch or off it. */
export function isDecided({ status }: Outcome): boolean {
  return status !== 'scheduled' && status !== 'postponed';
}

/** A look-up of names, for views and files that list many matches. */
export function clubNames(league: League): (club: ClubId) => string {
  const names = new Map(league.clubs.map(({ id, name }) => [id, name]));
  return (club) => names.get(club) ?? '';
}

/** Whether anything has been played, be it listed or in the opening totals. */
export function hasResults({ opening, matches }: League): boolean {
  return opening !== null || matches.some(isDecided);
}

export function hasWithdrawn({ clubs }: League, club: ClubId): boolean {
  return clubs.some(({ id, withdrawal }) => id === club && withdrawal);
}

export function activeClubs(league: League): ClubId[] {
  return league.clubs.filter((club) => !club.withdrawal).map((club) => club.id);
}

export type Zone = 'promoted' | 'relegated';

export function zoneOf({ zones, clubs }: League, position: number): Zone | null {
  if (position <= zones.promoted) return 'promoted';
  return position > clubs.length - zones.relegated ? 'relegated' : null;
}

export function zoneName({ zones }: League, zone: Zone): string | undefined {
  return zones[`${zone}Name`];
}
