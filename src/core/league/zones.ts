import { tidyName } from '../names';
import type { Zones } from './league';

/** The zones as they are stored: none of them the whole table, and a name only where there are places and one was written. */
export function fittedZones(zones: Zones, clubs: number): Zones {
  const promoted = Math.max(0, Math.min(zones.promoted, clubs - 1));
  const relegated = Math.max(0, Math.min(zones.relegated, clubs - Math.max(1, promoted)));
  const promotedName = promoted > 0 && tidyName(zones.promotedName ?? '');
  const relegatedName = relegated > 0 && tidyName(zones.relegatedName ?? '');
  return {
    promoted,
    relegated,
    ...(promotedName && { promotedName }),
    ...(relegatedName && { relegatedName }),
  };
}
