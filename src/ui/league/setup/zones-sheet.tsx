import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { applyEdit } from '../../../core/league/apply-changes';
import type { League } from '../../../core/league/league';
import { setupText } from '../../../i18n/setup';
import { bound, numberOptions, Select } from '../../kit/fields';
import { clubOptions } from '../widgets/choices';
import { EditSheet, type SetupProps } from './edit-sheet';

export function ZonesSheet(props: SetupProps): VNode {
  const t = setupText().zones;
  const [league] = useState(props.own.league);
  const ourClub = useSignal(league.ourClub);
  const promoted = useSignal(league.zones.promoted);
  const relegated = useSignal(league.zones.relegated);
  const change = (stored: League): League =>
    applyEdit(stored, league, {
      ...league,
      ourClub: ourClub.value,
      zones: { promoted: promoted.value, relegated: relegated.value },
    });
  const placesLeftBy = (other: number): [number, string][] =>
    numberOptions(0, Math.max(0, league.clubs.length - other));
  return (
    <EditSheet {...props} title={t.title} done={t.saved} edit={() => change}>
      <Select label={t.ours} options={[[null, t.none], ...clubOptions(league)]} {...bound(ourClub)} />
      <div class="fields">
        <Select label={t.promoted} options={placesLeftBy(relegated.value)} {...bound(promoted)} />
        <Select label={t.relegated} options={placesLeftBy(promoted.value)} {...bound(relegated)} />
      </div>
    </EditSheet>
  );
}
