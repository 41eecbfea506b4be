import type { VNode } from 'preact';
import { aimsOf } from '../../../../core/league/chances/aims';
import { chanceOf, type Prospect } from '../../../../core/league/chances/chances';
import { remainingMatches } from '../../../../core/league/counted-matches';
import { involves, type League, zoneOf } from '../../../../core/league/league';
import type { Range } from '../../../../core/league/outlook/outlook';
import type { Standing } from '../../../../core/league/table';
import { ordinal } from '../../../../i18n/figures';
import { seasonText } from '../../../../i18n/season';
import { outlookText } from './outlook-text';
import { percent } from './percent';
import { CertaintyBadge, isProved, RangeBar } from './range-bar';
import './club-reach.css';

export function reachSentence(league: League, range: Range): string {
  const t = seasonText().outlook;
  const [best, worst] = [ordinal(range.best), ordinal(range.worst)];
  if (range.best !== range.worst) return (isProved(range) ? t.canFinish : t.within)(best, worst);
  return remainingMatches(league).length === 0 ? t.finished(best) : t.willFinish(best);
}

/** What is still open for the club. An end that is not proved promises nothing. */
export function stillOpen(
  league: League,
  { best, worst, bestProved, worstProved }: Range,
  row: Standing,
): string {
  const { open, mostPoints } = outlookText(league);
  const [high, low] = [zoneOf(league, best), zoneOf(league, worst)];
  const hope =
    best === 1 && worst > 1 ? open.title : high === 'promoted' && low !== 'promoted' && open.promotion;
  const fear = low === 'relegated' && high !== 'relegated' && open.relegation;
  const left = remainingMatches(league).filter((match) => involves(match, row.club)).length;
  const { win, draw, loss } = league.rules.scoring;
  const most = left > 0 && mostPoints(left, row.points + left * Math.max(win, draw, loss));
  return [bestProved && hope, worstProved && fear, most].filter(Boolean).join(' ');
}

function ClubChances({ league, prospect }: { readonly league: League; readonly prospect: Prospect }): VNode {
  const t = outlookText(league);
  const { best, worst } = prospect.range;
  const places = Array.from({ length: worst - best + 1 }, (_, index) => best + index);
  const most = Math.max(...prospect.shares);
  return (
    <>
      <dl class="aim-chances">
        {aimsOf(league).map((aim) => (
          <div key={aim.kind}>
            <dt>{t.aim[aim.kind]}</dt>
            <dd>{percent(chanceOf(prospect, aim))}</dd>
          </div>
        ))}
      </dl>
      <ul class="place-chances" aria-label={t.eachPlace}>
        {places.map((place) => {
          const chance = chanceOf(prospect, { first: place, last: place });
          return (
            <li key={place} class={zoneOf(league, place) ?? undefined} style={{ '--height': chance / most }}>
              <strong>{ordinal(place)}</strong> <span>{percent(chance)}</span>
            </li>
          );
        })}
      </ul>
      <p class="muted">{t.estimate}.</p>
    </>
  );
}

interface ClubReachProps {
  readonly league: League;
  readonly range: Range;
  readonly row: Standing;
  readonly prospect: Prospect | undefined;
}

/** One club's outlook in words, with its chance of each aim and place, or else its range as a bar. */
export function ClubReach({ league, range, row, prospect }: ClubReachProps): VNode {
  const open = stillOpen(league, range, row);
  return (
    <div class="card padded stack club-reach">
      <p>
        <strong>{reachSentence(league, range)}</strong> <CertaintyBadge league={league} range={range} />
      </p>
      {open && <p class="muted">{open}</p>}
      {prospect && range.best < range.worst ? (
        <ClubChances league={league} prospect={prospect} />
      ) : (
        <RangeBar league={league} range={range} position={row.position} />
      )}
    </div>
  );
}
