import { matchesInRound } from '../../../core/league/counted-matches';
import type { League, Match } from '../../../core/league/league';
import { comingRound } from '../../../core/league/next-round';
import { isSameWhen, usualWhen, type When } from '../../../core/league/round-dates';
import { reachedRound } from '../../../core/league/rounds';
import type { Standing, Table } from '../../../core/league/table';
import { formatFigure, ordinal } from '../../../i18n/figures';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import type { OpenLeague } from '../../../state/league/open-league';
import { footnotesOf } from '../widgets/footnotes';
import { matchNote, matchText, whenOf } from '../widgets/match-note';
import { progressOf } from '../widgets/progress';

export interface BulletinRound {
  readonly title: string;
  /** When most of its matches are. One still to be played at another time says its own. */
  readonly when: When;
  readonly matches: readonly Match[];
}

/** The week's news: what the message and the printed page both tell. */
export interface Bulletin {
  readonly league: League;
  readonly subtitle: string;
  readonly table: Table;
  readonly moves: ReadonlyMap<number, number>;
  readonly notes: readonly string[];
  readonly results: BulletinRound | null;
  readonly next: BulletinRound | null;
}

function roundOf(title: string, matches: readonly Match[]): BulletinRound | null {
  return matches.length === 0 ? null : { title, when: usualWhen(matches), matches };
}

export function subtitleOf(league: League): string {
  return [league.sample && leagueText().sample, progressOf(league)].filter(Boolean).join(' · ');
}

export function bulletinOf({
  league,
  table,
  moves,
}: Pick<OpenLeague, 'league' | 'table' | 'moves'>): Bulletin {
  const t = shareText();
  const reached = reachedRound(league);
  const next = comingRound(league);
  return {
    league,
    subtitle: subtitleOf(league),
    table,
    moves,
    notes: footnotesOf({ league, adjustments: league.adjustments }),
    results: roundOf(t.results(reached), matchesInRound(league, reached)),
    next: next === null ? null : roundOf(t.next(next), matchesInRound(league, next)),
  };
}

/** A club's name with its marks spelled out, for where there is only text. */
export function markedName({ adjustments }: League, { club, name, withdrawn }: Standing): string {
  const star = adjustments.some((adjustment) => adjustment.club === club) ? '*' : '';
  return `${name}${star}${withdrawn ? ` (${leagueText().table.withdrawn})` : ''}`;
}

/** "1st Foz: 23 pts (P 10)", for each club. */
export function standingLines({ league, table }: Pick<Bulletin, 'league' | 'table'>): string[] {
  return table.rows.map(
    (row) =>
      `${ordinal(row.position)} ${markedName(league, row)}: ${shareText().line(formatFigure(row.points), formatFigure(row.played))}`,
  );
}

/** The bulletin as a chat message. It has no columns, which a phone would wrap; WhatsApp shows *this* in bold. */
export function messageOf(bulletin: Bulletin, address: string | null): string {
  const { league, subtitle, notes, results, next } = bulletin;

  const roundLines = ({ title, when, matches }: BulletinRound): string[] => [
    `*${title}*`,
    whenOf(when, 'weekday'),
    ...matches.map((match) => {
      const note = matchNote(match, !match.score && !isSameWhen(match, when));
      return `${matchText(league, match)}${note && ` (${note})`}`;
    }),
  ];
  return [
    [`*${league.name}*`, subtitle],
    results ? roundLines(results) : [],
    [`*${leagueText().table.standings}*`, ...standingLines(bulletin), ...notes],
    next ? roundLines(next) : [],
    [address],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
