import type { Association } from '../../../../core/association/association';
import type { Day } from '../../../../core/days';
import { badgeFor, badgeOf } from '../../../../core/league/badges';
import { type ClubId, clubNames, type League, type Match } from '../../../../core/league/league';
import type { Standings, Summary } from '../../../../core/league/summary';
import type { TextTable } from '../../../../formats/export/html-table';
import { leagueText } from '../../../../i18n/league';
import type { Frame, Picture } from '../../../picture/picture';
import { matchText } from '../../widgets/match-note';
import type { Tile } from '../picture/match-card';
import type { RowSide } from '../picture/match-rows';

/** What may be told of one competition. */
export interface Competition extends Standings {
  /** Without the scorers' names, unless they are public. */
  readonly league: League;
  readonly association: Association | null;
  /** Of the club that is followed, if any is. */
  readonly summary: Summary | null;
  readonly today: Day;
}

/** A picture, with what it is called among the others. */
export interface News extends Picture {
  readonly label: string;
}

/** All that a league and a cup tell differently. */
export interface Telling {
  /** The round whose results are the latest. */
  readonly lastRound: { readonly title: string; readonly matches: readonly Match[] } | null;
  /** Where the followed club stands, in a few words, in full, and as figures. */
  readonly standing: {
    readonly short: string;
    readonly long: string;
    readonly tiles: readonly Tile[];
  } | null;
  /** In place of "Won", for a result that means more. */
  readonly headline?: string;
  /** What a score leaves out, such as a shoot-out. */
  afterScore(match: Match): string;
  /** What to know of a club before it plays. */
  introduce(club: ClubId): string;
  /** The table, or the bracket and the groups, the most current first. */
  overviews(): readonly [News, ...News[]];
  tables(): TextTable[];
  /** The week's news as a chat message. */
  message(address: string | null): string;
}

export type Team = Competition & Telling;

/** The association, unless another club is followed; without one, the followed club or else the competition. */
export function ownerOf({ league, association, summary }: Competition): Frame['owner'] {
  const club = summary?.club ?? null;
  const ownName = club === null ? league.name : clubNames(league)(club);
  if (club !== null && (club !== league.ourClub || !association))
    return { name: ownName, badge: badgeOf(league, club) };
  const name = association?.name || ownName;
  return { name, badge: badgeFor(name, association ?? {}) };
}

type Part = string | false | null | undefined;

export function joined(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function linesOf(...lines: readonly Part[]): string {
  return lines.filter(Boolean).join('\n');
}

/** "Seniores · Round 10". The sample always says that it is one. */
export function competitionOf({ league }: Competition, part: string): string {
  return joined(league.sample && leagueText().sample, league.name, part);
}

/** Who sends a picture and what it is about, with nothing said twice. */
export function frameOf(facts: Competition, part: string, title: string): Frame & Pick<Picture, 'name'> {
  const { league } = facts;
  const owner = ownerOf(facts);
  const subtitle =
    owner.name === league.name
      ? joined(league.sample && leagueText().sample, part)
      : competitionOf(facts, part);
  return { owner, subtitle, title, name: joined(league.name, part, title).replaceAll(' · ', ' - ') };
}

export function sidesOf(
  { league, association, summary }: Competition,
  { home, away }: Match,
): [RowSide, RowSide] {
  const nameOf = clubNames(league);
  const side = (club: ClubId): RowSide => ({
    name: nameOf(club),
    badge: badgeOf(league, club, association),
    isOurs: club === summary?.club,
  });
  return [side(home), side(away)];
}

/** "Foz 2–2 Ponte (4–3 pens)". */
export function matchLine(team: Pick<Team, 'league' | 'afterScore'>, match: Match): string {
  const after = team.afterScore(match);
  return `${matchText(team.league, match)}${after && ` (${after})`}`;
}
