import { clubNames } from '../../../core/league/league';
import { formatFigure, ordinal } from '../../../i18n/format';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { matchNote, scoreOf } from '../widgets/match-note';
import { type Bulletin, type BulletinRound, markedName } from './bulletin';

/** The bulletin as a chat message. It has no columns, which a phone would wrap; WhatsApp shows *this* in bold. */
export function messageOf(bulletin: Bulletin, address: string | null): string {
  const { league, subtitle, table, notes, results, next } = bulletin;
  const nameOf = clubNames(league);
  const roundLines = ({ title, when, matches }: BulletinRound): string[] => [
    `*${title}*`,
    when,
    ...matches.map((match) => {
      const note = matchNote(match, !when && match.score === null);
      return `${nameOf(match.home)} ${scoreOf(match)} ${nameOf(match.away)}${note && ` (${note})`}`;
    }),
  ];
  const standings = table.rows.map(
    (row) =>
      `${ordinal(row.position)} ${markedName(league, row)}: ${shareText().line(formatFigure(row.points), formatFigure(row.played))}`,
  );
  return [
    [`*${league.name}*`, subtitle],
    results ? roundLines(results) : [],
    [`*${leagueText().table.standings}*`, ...standings, ...notes],
    next ? roundLines(next) : [],
    [address],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
