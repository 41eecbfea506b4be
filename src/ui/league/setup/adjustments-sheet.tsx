import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { removeAdjustment } from '../../../core/league/adjustments';
import type { Adjustment } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { setupText } from '../../../i18n/setup';
import { createRulingForm } from '../../../state/league/setup/ruling-form';
import { IconButton } from '../../kit/buttons';
import { bound, Field, Select } from '../../kit/fields';
import { closeSheets } from '../../kit/overlays';
import { commit, type OwnProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';
import { adjustmentNote } from '../widgets/footnotes';
import { EditSheet, type SetupProps } from './edit-sheet';

function HeldAdjustments({ own }: OwnProps): VNode | null {
  const t = setupText().adjustments;
  const { league } = own;
  if (league.adjustments.length === 0) return null;
  const remove = async (adjustment: Adjustment): Promise<void> => {
    if (await commit(own, (stored) => removeAdjustment(stored, adjustment), t.removed)) closeSheets();
  };
  return (
    <ul class="card list">
      {league.adjustments.map((adjustment, index) => (
        <li key={index}>
          <span class="grow">{adjustmentNote(league, adjustment)}</span>
          <IconButton
            icon={Trash2}
            size={20}
            label={t.remove(adjustmentNote(league, adjustment))}
            onClick={() => remove(adjustment)}
          />
        </li>
      ))}
    </ul>
  );
}

export function AdjustmentsSheet(props: SetupProps): VNode {
  const t = setupText().adjustments;
  const league = props.own.league;
  const { club, sign, points, reason, problem, edit } = useMemo(createRulingForm, []);
  const hasOneFromFile = league.adjustments.some(
    (held) => held.club === club.value && held.origin === 'file',
  );
  return (
    <EditSheet {...props} title={t.title} done={t.saved} edit={edit}>
      <HeldAdjustments own={props.own} />
      <Select
        label={t.club}
        options={[[null, setupText().rules.choose], ...clubOptions(league)]}
        error={problem() === 'no-club' ? t.noClub : null}
        {...bound(club)}
      />
      {hasOneFromFile && <p class="notice warning">{t.fromFile}</p>}
      <div class="fields">
        <Select
          label={t.kind}
          options={[
            [-1, t.deducted],
            [1, t.added],
          ]}
          {...bound(sign)}
        />
        <Field
          label={t.points}
          value={points}
          inputMode="numeric"
          error={problem() === 'bad-points' ? t.badPoints : null}
        />
      </div>
      <Field label={t.reason} value={reason} hint={t.reasonHint} maxLength={LIMITS.nameLength} />
    </EditSheet>
  );
}
