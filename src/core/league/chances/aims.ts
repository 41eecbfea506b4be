import type { League, Zone } from '../league';
import { chanceOf, type Places, type Prospect } from './chances';

/** Places that clubs play to reach or, in the case of relegation, to avoid. */
export interface Aim extends Places {
  readonly kind: 'title' | Zone;
}

export const TITLE: Aim = { kind: 'title', first: 1, last: 1 };

export function aimsOf({ zones, clubs }: League): Aim[] {
  const aims: Aim[] = [
    TITLE,
    { kind: 'promoted', first: 1, last: zones.promoted },
    { kind: 'relegated', first: clubs.length - zones.relegated + 1, last: clubs.length },
  ];
  return aims.filter(({ first, last }) => first <= last);
}

/** What is most in doubt for a club. Between equals, a zone says more than the title. */
export function mainAim(league: League, prospect: Prospect): Aim {
  const doubt = (aim: Aim): number => 0.5 - Math.abs(chanceOf(prospect, aim) - 0.5);
  return aimsOf(league).reduce((main, aim) => (doubt(aim) > 0 && doubt(aim) >= doubt(main) ? aim : main));
}
