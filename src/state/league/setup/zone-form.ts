import { type Signal, signal } from '@preact/signals';
import type { Zone, Zones } from '../../../core/league/league';
import { fittedZones } from '../../../core/league/zones';

/** How many places go up and down, and what they are called. */
export interface ZoneForm {
  readonly places: Signal<Readonly<Record<Zone, number>>>;
  readonly names: Readonly<Record<Zone, Signal<string>>>;
  /** What the fields say, for a league of so many clubs. */
  zonesFor(clubs: number): Zones;
  show(zones: Zones): void;
}

export function createZoneForm(held: Zones): ZoneForm {
  const places = signal<Readonly<Record<Zone, number>>>(held);
  const names = { promoted: signal(held.promotedName ?? ''), relegated: signal(held.relegatedName ?? '') };
  return {
    places,
    names,
    zonesFor: (clubs) =>
      fittedZones(
        { ...places.value, promotedName: names.promoted.value, relegatedName: names.relegated.value },
        clubs,
      ),
    show(zones) {
      places.value = zones;
      names.promoted.value = zones.promotedName ?? '';
      names.relegated.value = zones.relegatedName ?? '';
    },
  };
}
