import type { VNode } from 'preact';
import { LIMITS } from '../../../core/league/limits';
import { setupText } from '../../../i18n/setup';
import type { ZoneForm } from '../../../state/league/setup/zone-form';
import { Field, numberOptions, Select } from '../../kit/fields';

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
