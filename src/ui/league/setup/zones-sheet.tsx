import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { applyEdit } from '../../../core/league/history/apply-changes';
import type { League } from '../../../core/league/league';
import { setupText } from '../../../i18n/setup';
import { createZoneForm } from '../../../state/league/setup/zone-form';
import { bound, Select } from '../../kit/fields';
import { clubOptions } from '../widgets/choices';
import { EditSheet, type SetupProps } from './edit-sheet';
import { ZoneFields } from './zone-fields';

export function ZonesSheet(props: SetupProps): VNode {
  const t = setupText().zones;
  const [league] = useState(props.own.league);
  const ourClub = useSignal(league.ourClub);
  const zones = useMemo(() => createZoneForm(league.zones), []);
  const change = (stored: League): League =>
    applyEdit(stored, league, {
      ...league,
      ourClub: ourClub.value,
      zones: zones.zonesFor(league.clubs.length),
    });
  return (
    <EditSheet {...props} title={league.cup ? t.ours : t.title} done={t.saved} edit={() => change}>
      <Select label={t.ours} options={[[null, t.none], ...clubOptions(league)]} {...bound(ourClub)} />
      {!league.cup && <ZoneFields form={zones} clubs={league.clubs.length} />}
    </EditSheet>
  );
}
