import { badgeOf } from '../../../../core/league/badges';
import { matchesInRound } from '../../../../core/league/counted-matches';
import { zoneOf } from '../../../../core/league/league';
import { reachedRound } from '../../../../core/league/rounds';
import { hasBegun } from '../../../../core/league/table';
import { isTitleNews } from '../../../../core/league/title';
import { COUNTS, goalDifference } from '../../../../core/league/totals';
import type { TextTable } from '../../../../formats/export/html-table';
import { formatFigure, ordinal } from '../../../../i18n/figures';
import { leagueText } from '../../../../i18n/league';
import { shareText } from '../../../../i18n/share';
import { paintRanking, type Ranking } from '../../../picture/ranking';
import { footnotesOf } from '../../widgets/footnotes';
import { progressOf, roundHeld } from '../../widgets/progress';
import { legendOf } from '../../widgets/zone-legend';
import { bulletinOf, markedName, messageOf, standingLines } from '../bulletin';
import { type Competition, competitionOf, frameOf, linesOf, type News, type Telling } from './team';

const MARKS = { promoted: 'good', relegated: 'bad' } as const;
const PLACES_IN_A_CAPTION = 3;

export function rankingOf({ league, association, table, moves, summary }: Competition): Ranking {
  const { short } = leagueText().table;
  const rows = table.rows.map((row) => {
    const zone = hasBegun(table) ? zoneOf(league, row.position) : null;
    return {
      position: row.position,
      name: markedName(league, row),
      badge: badgeOf(league, row.club, association),
      figures: [
        ...[row.played, row.won, row.drawn, row.lost].map(formatFigure),
        [row.goalsFor, row.goalsAgainst].map(formatFigure).join('–'),
        formatFigure(row.points),
      ],
      standsOut: row.club === summary?.club,
      mark: zone && MARKS[zone],
      moved: row.withdrawn ? 0 : moves.get(row.club),
    };
  });
  return {
    headings: [short.played, short.won, short.drawn, short.lost, short.goals, short.points],
    rows,
    legend: legendOf(league, table).map(({ zone, name }) => ({ mark: MARKS[zone], name })),
    notes: footnotesOf({ league, adjustments: league.adjustments }),
  };
}

function tableNews(facts: Competition): News {
  const { league, table } = facts;
  const ranking = rankingOf(facts);
  const held = roundHeld(reachedRound(league));
  const top = standingLines(facts).filter(
    (_, index) => hasBegun(table) && (index < PLACES_IN_A_CAPTION || ranking.rows[index]?.standsOut),
  );
  return {
    ...frameOf(facts, held, leagueText().table.standings),
    label: leagueText().tabs.table,
    caption: linesOf(`*${leagueText().table.standings}*`, competitionOf(facts, held), ...top),
    paint: (brush, box) => paintRanking(brush, box, ranking),
  };
}

export function textTableOf({ league, table, summary }: Competition, caption: string): TextTable {
  const { short, club } = leagueText().table;
  const figures = [...COUNTS, 'goalDifference', 'points'] as const;
  return {
    caption,
    headings: [short.position, club, ...figures.map((figure) => short[figure])],
    rows: table.rows.map((row) => {
      const all = { ...row, goalDifference: goalDifference(row) };
      const cells = [row.position, markedName(league, row), ...figures.map((figure) => all[figure])];
      return { cells, standsOut: row.club === summary?.club };
    }),
    notes: footnotesOf({ league, adjustments: league.adjustments }),
  };
}

function standingOf({ summary, table }: Competition): Telling['standing'] {
  const row = table.rows.find(({ club }) => club === summary?.club);
  if (summary?.progress.kind !== 'place' || !row) return null;
  const t = shareText().news;
  const { position, points, moved } = summary.progress;
  const short = leagueText().summary.place(ordinal(position));
  return {
    short,
    long: `${short}${moved ? ` (${leagueText().table.moved(moved)})` : ''}, ${leagueText().summary.points(points)}`,
    tiles: [
      { value: ordinal(position), label: t.place, moved },
      { value: formatFigure(points), label: t.points(points) },
      ...(row.played === null ? [] : [{ value: String(row.played), label: t.played(row.played) }]),
    ],
  };
}

export function tellLeague(facts: Competition): Telling {
  const { league, table, summary } = facts;
  const reached = reachedRound(league);
  const matches = matchesInRound(league, reached);
  return {
    lastRound: matches.length > 0 ? { title: leagueText().round(reached), matches } : null,
    standing: standingOf(facts),
    headline: summary && isTitleNews(league, summary.club) ? shareText().news.champions : undefined,
    afterScore: () => '',
    introduce(club) {
      const row = hasBegun(table) && table.rows.find((other) => other.club === club);
      return row
        ? `${leagueText().summary.place(ordinal(row.position))} · ${leagueText().summary.points(row.points)}`
        : '';
    },
    overviews: () => [tableNews(facts)],
    tables: () => [textTableOf(facts, competitionOf(facts, progressOf(league)))],
    message: (address) => messageOf(bulletinOf(facts), address),
  };
}
