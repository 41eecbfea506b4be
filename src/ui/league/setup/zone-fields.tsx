import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Zone, Zones } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { fittedZones } from '../../../core/league/zones';
import { setupText } from '../../../i18n/setup';
import { Field, numberOptions, Select } from '../../kit/fields';

export interface ZoneForm {
  readonly places: Signal<Readonly<Record<Zone, number>>>;
  readonly names: Readonly<Record<Zone, Signal<string>>>;
  /** What the fields say, for a league of so many clubs. */
  zonesFor(clubs: number): Zones;
  show(zones: Zones): void;
}

export function useZoneForm(held: Zones): ZoneForm {
  const places = useSignal<Readonly<Record<Zone, number>>>(held);
  const names = {
    promoted: useSignal(held.promotedName ?? ''),
    relegated: useSignal(held.relegatedName ?? ''),
  };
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

export function ZoneFields({ form, clubs }: { readonly form: ZoneForm; readonly clubs: number }): VNode {
  const t = setupText().zones;
  const zones = form.zonesFor(clubs);
  const both = [
    ['promoted', zones.relegated],
    ['relegated', zones.promoted],
  ] as const;
  return (
    <>
      <div class="fields">
        {both.map(([zone, other]) => (
          <Select
            key={zone}
            label={t[zone]}
            value={zones[zone]}
            options={numberOptions(0, Math.max(0, clubs - Math.max(1, other)))}
            onChange={(count) => {
              form.places.value = { ...zones, [zone]: count };
            }}
          />
        ))}
      </div>
      {both.map(
        ([zone]) =>
          zones[zone] > 0 && (
            <Field
              key={zone}
              label={t.name[zone]}
              hint={t.nameHint[zone]}
              value={form.names[zone]}
              maxLength={LIMITS.nameLength}
            />
          ),
      )}
    </>
  );
}
