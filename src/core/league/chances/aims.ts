import type { League, Zone } from '../league';
import { type Chances, chanceOf, type Places, type Prospect } from './chances';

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

/** The chance of what a club would wish: to reach the places, or to stay out of them if they go down. */
export function chanceOfSuccess(prospect: Prospect, aim: Aim): number {
  const chance = chanceOf(prospect, aim);
  return aim.kind === 'relegated' ? 1 - chance : chance;
}

/** Below this, a hope is not what a club's season is about. */
const FAINT_HOPE = 0.01;

/** What is most in doubt for a club, if anything is. Between equals, a zone says more than the title. */
export function mainAim(league: League, prospect: Prospect): Aim | null {
  const doubt = (aim: Aim): number => 0.5 - Math.abs(chanceOf(prospect, aim) - 0.5);
  return aimsOf(league)
    .filter((aim) => doubt(aim) > 0 && (aim.kind === 'relegated' || chanceOf(prospect, aim) >= FAINT_HOPE))
    .reduce<Aim | null>((main, aim) => (main && doubt(main) > doubt(aim) ? main : aim), null);
}

export function likeliestPlace({ shares }: Prospect): number {
  return shares.indexOf(Math.max(...shares)) + 1;
}

/** What to show first: our club's main aim or, if no club is ours, the highest one still open. */
export function firstAim(league: League, { clubs }: Chances): Aim | null {
  const ours = league.ourClub === null ? undefined : clubs.get(league.ourClub);
  if (ours) return mainAim(league, ours);
  const isOpen = (aim: Aim): boolean => [...clubs.values()].some((each) => chanceOf(each, aim) % 1 !== 0);
  return aimsOf(league).find(isOpen) ?? null;
}
