import type { VNode } from 'preact';
import { zoneOf } from '../../core/league/league';
import { hasBegun } from '../../core/league/table';
import { formatFigure } from '../../i18n/figures';
import { formatScore } from '../../i18n/format-score';
import { leagueText } from '../../i18n/league';
import { tvText } from '../../i18n/tv';
import { app } from '../../state/app';
import { followedClub } from '../../state/league/following';
import type { BoardSlide, TeamSlide } from '../../state/tv/slides';
import { ClubBadge } from '../league/widgets/badge';
import { Name } from './name';

const COUNTS = ['played', 'won', 'drawn', 'lost'] as const;

export function ClubTable({ slide }: { readonly slide: TeamSlide & { kind: 'table' } }): VNode {
  const t = leagueText().table;
  const { team, league, table, group, rows } = slide;
  const ours = followedClub(app, team);
  return (
    <table class="tv-table" aria-label={t.standings} style={{ '--rows': rows.length }}>
      <thead>
        <tr>
          <th scope="col">{t.short.position}</th>
          <th scope="col" class="who">
            {t.club}
          </th>
          {[...COUNTS, 'goals' as const, 'points' as const].map((key) => (
            <th key={key} scope="col">
              <abbr title={t.long[key]}>{t.short[key]}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { club, position, withdrawn } = row;
          const moved = group === null && !withdrawn ? (team.moves.get(club) ?? 0) : 0;
          const looks = [
            hasBegun(table) && zoneOf(league, position),
            club === ours && 'ours',
            withdrawn && 'withdrawn',
          ];
          return (
            <tr key={club} class={looks.filter(Boolean).join(' ')}>
              <td class={moved === 0 ? undefined : moved > 0 ? 'up' : 'down'}>{position}</td>
              <th scope="row" class="who">
                <div>
                  <ClubBadge open={team} club={club} />
                  <Name name={withdrawn ? `${row.name} (${t.withdrawn})` : row.name} />
                </div>
              </th>
              {COUNTS.map((key) => (
                <td key={key}>{formatFigure(row[key])}</td>
              ))}
              <td>{`${formatFigure(row.goalsFor)}–${formatFigure(row.goalsAgainst)}`}</td>
              <td class="points">{formatFigure(row.points)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function PlayerTable({ slide, label }: { readonly slide: BoardSlide; readonly label: string }): VNode {
  const t = tvText();
  return (
    <table class="tv-table" aria-label={label} style={{ '--rows': slide.rows.length }}>
      <thead>
        <tr>
          <th scope="col">{leagueText().table.short.position}</th>
          <th scope="col" class="who">
            {t.player}
          </th>
          <th scope="col">{t.score}</th>
        </tr>
      </thead>
      <tbody>
        {slide.rows.map(({ rank, name, score }) => (
          <tr key={name} class={rank <= 3 ? 'podium' : undefined}>
            <td>{rank}</td>
            <th scope="row" class="who">
              <Name name={name} />
            </th>
            <td class="points">{formatScore(score, slide.board.keeps)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
