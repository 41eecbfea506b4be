import type { League } from './league';

export type Zone = 'promoted' | 'relegated';

export function zoneOf({ zones, clubs }: League, position: number): Zone | null {
  if (position <= zones.promoted) return 'promoted';
  return position > clubs.length - zones.relegated ? 'relegated' : null;
}
