import { type Signal, signal } from '@preact/signals';
import {
  generateFixtures,
  hasTooFewClubs,
  isMatchDay,
  legsToKeep,
  mostLegs,
} from '../../../core/league/fixtures';
import type { Edit, League } from '../../../core/league/league';

/** The legs that can be asked for, and what drawing them does to the matches that are listed. */
export interface FixturesOffer {
  readonly fewest: number;
  readonly most: number;
  readonly effect: 'replaces' | 'returnLegs' | null;
}

export function fixturesOffer(league: League): FixturesOffer | 'too-few-clubs' | 'under-way' {
  if (hasTooFewClubs(league)) return 'too-few-clubs';
  const kept = legsToKeep(league);
  if (kept === null) return 'under-way';
  const effect = league.matches.length === 0 ? null : kept === 0 ? 'replaces' : 'returnLegs';
  return { fewest: kept + 1, most: mostLegs(league), effect };
}

/** The draw of a round robin. */
export interface FixturesForm {
  readonly legs: Signal<number>;
  readonly start: Signal<string>;
  readonly time: Signal<string>;
  /** False until saving has been tried. */
  hasBadDate(): boolean;
  /** Null while there is a problem to show. */
  edit(): Edit | null;
}

export function createFixturesForm(league: League): FixturesForm {
  const legs = signal(Math.min(Math.max(league.rules.legs, (legsToKeep(league) ?? 0) + 1), mostLegs(league)));
  const [start, time, hasTried] = [signal(''), signal(''), signal(false)];
  const hasBadDate = (): boolean => hasTried.value && start.value !== '' && !isMatchDay(start.value);
  return {
    legs,
    start,
    time,
    hasBadDate,
    edit() {
      hasTried.value = true;
      // Some browsers' time fields add the seconds.
      const plan = { legs: legs.value, start: start.value || null, time: time.value.slice(0, 5) || null };
      return hasBadDate() ? null : (stored) => generateFixtures(stored, plan);
    },
  };
}
