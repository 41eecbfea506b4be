import { type Signal, signal } from '@preact/signals';
import { addRuling } from '../../../core/league/adjustments';
import type { ClubId, Edit } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { tidyName } from '../../../core/names';

/** Points taken from a club, or given to it. */
export interface RulingForm {
  readonly club: Signal<ClubId | null>;
  /** A choice, since the iOS number pad has no minus. A minus that is typed overrules it. */
  readonly sign: Signal<number>;
  readonly points: Signal<string>;
  readonly reason: Signal<string>;
  /** Null until saving has been tried. */
  problem(): 'no-club' | 'bad-points' | null;
  /** Null while there is a problem to show. */
  edit(): Edit | null;
}

export function createRulingForm(): RulingForm {
  const [club, sign, points, reason] = [signal<ClubId | null>(null), signal(-1), signal(''), signal('')];
  const hasTried = signal(false);
  function signedPoints(): number | null {
    const [, typedSign, digits] = points.value.trim().match(/^([-−+]?)(\d+)$/) ?? [];
    const size = Number(digits);
    if (!(size >= 1 && size <= LIMITS.points)) return null;
    return typedSign && typedSign !== '+' ? -size : sign.value * size;
  }
  return {
    club,
    sign,
    points,
    reason,
    problem() {
      if (!hasTried.value) return null;
      return club.value === null ? 'no-club' : signedPoints() === null ? 'bad-points' : null;
    },
    edit() {
      hasTried.value = true;
      const [chosen, signed] = [club.value, signedPoints()];
      if (chosen === null || signed === null) return null;
      return (stored) => addRuling(stored, chosen, signed, tidyName(reason.value));
    },
  };
}
