import type { ComponentChildren, VNode } from 'preact';
import { remainingMatches } from '../../../../core/league/counted-matches';
import { involves, type League, zoneOf } from '../../../../core/league/league';
import type { Range } from '../../../../core/league/outlook/outlook';
import type { Standing } from '../../../../core/league/table';
import { seasonText } from '../../../../i18n/season';
import { CertaintyBadge, endsOf, RangeBar } from './range-bar';
import './outlook.css';

interface ClubReachProps {
  readonly league: League;
  readonly range: Range;
  readonly row: Standing;
  readonly children?: ComponentChildren;
}

/** What is still open for the club. An end that is not proved promises nothing. */
function stillOpen(league: League, { best, worst, bestProved, worstProved }: Range): string[] {
  const { open } = seasonText().outlook;
  const [high, low] = [zoneOf(league, best), zoneOf(league, worst)];
  const hope =
    best === 1 && worst > 1 ? open.title : high === 'promoted' && low !== 'promoted' && open.promotion;
  const fear = low === 'relegated' && high !== 'relegated' && open.relegation;
  return [bestProved && hope, worstProved && fear].filter((sentence) => sentence !== false);
}

/** One club's outlook, in words and as a bar. */
export function ClubReach({ league, range, row, children }: ClubReachProps): VNode {
  const t = seasonText().outlook;
  const remaining = remainingMatches(league);
  const left = remaining.filter((match) => involves(match, row.club)).length;
  const { win, draw, loss } = league.rules.scoring;
  const [best, worst] = endsOf(range);
  const settled = remaining.length === 0 ? t.finished(best) : t.willFinish(best);
  const sentences = [
    ...stillOpen(league, range),
    ...(left > 0 ? [t.mostPoints(left, row.points + left * Math.max(win, draw, loss))] : []),
  ];
  return (
    <div class="card padded stack club-reach">
      {children}
      <p>
        <strong>{range.best === range.worst ? settled : t.canFinish(best, worst)}</strong>{' '}
        <CertaintyBadge league={league} range={range} />
      </p>
      <RangeBar league={league} range={range} position={row.position} />
      {sentences.length > 0 && <p class="muted">{sentences.join(' ')}</p>}
    </div>
  );
}
