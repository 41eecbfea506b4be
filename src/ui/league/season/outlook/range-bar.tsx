import type { VNode } from 'preact';
import type { League } from '../../../../core/league/league';
import { certainty } from '../../../../core/league/outlook/certainty';
import type { Range } from '../../../../core/league/outlook/outlook';
import { ordinal } from '../../../../i18n/figures';
import { outlookText } from './outlook-text';
import './range-bar.css';

interface RangeProps {
  readonly league: League;
  readonly range: Range;
}

export function isProved({ bestProved, worstProved }: Range): boolean {
  return bestProved && worstProved;
}

/** The two ends as places, with a question mark on one that is not proved. */
export function endsOf({ best, worst, bestProved, worstProved }: Range): [best: string, worst: string] {
  return [ordinal(best) + (bestProved ? '' : '?'), ordinal(worst) + (worstProved ? '' : '?')];
}

export function CertaintyBadge({ league, range }: RangeProps): VNode | null {
  const certain = certainty(range, league);
  return certain && <span class={`badge certainty ${certain}`}>{outlookText(league).badge[certain]}</span>;
}

interface RangeBarProps extends RangeProps {
  readonly position: number;
  readonly shares?: readonly number[];
}

/** Smaller shares would be less than a pixel high. */
const LEAST_SHARE_DRAWN = 0.005;

/**
 * The table laid on its side, first place on the left, with a bar over the places in reach.
 * Columns show how likely each one is or, without an estimate, a dot shows where the club is.
 */
export function RangeBar({ league, range, position, shares }: RangeBarProps): VNode {
  const { promoted, relegated } = league.zones;
  const places = { '--places': league.clubs.length, '--up': promoted, '--down': relegated };
  const unproved = `${range.bestProved ? '' : 'loose-best'} ${range.worstProved ? '' : 'loose-worst'}`;
  return (
    <span class={shares ? 'range-bar with-shares' : 'range-bar'} style={places} aria-hidden="true">
      <span class={`reach ${unproved}`} style={{ '--from': range.best, '--to': range.worst }} />
      {shares?.map(
        (share, index) =>
          share >= LEAST_SHARE_DRAWN && (
            <span
              key={index}
              class="share"
              style={{ '--from': index + 1, '--height': share / Math.max(...shares) }}
            />
          ),
      ) ?? <span class="now" style={{ '--from': position }} />}
    </span>
  );
}

export function RangeKey({
  league,
  hasShares,
}: Pick<RangeProps, 'league'> & { readonly hasShares: boolean }): VNode {
  const { zones } = league;
  const { key } = outlookText(league);
  return (
    <p class="range-key" aria-hidden="true">
      {hasShares ? <span class="key-likely">{key.likely}</span> : <span class="key-now">{key.now}</span>}
      <span class="key-range">{key.range}</span>
      {zones.promoted > 0 && <span class="key-up">{key.promoted}</span>}
      {zones.relegated > 0 && <span class="key-down">{key.relegated}</span>}
    </p>
  );
}
