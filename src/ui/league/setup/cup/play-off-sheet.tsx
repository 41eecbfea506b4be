import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSeasonOver } from '../../../../core/league/counted-matches';
import { bracketOf, tiesOf } from '../../../../core/league/cup/bracket';
import { leagueOfPlaces } from '../../../../core/league/cup/redraw';
import { activeClubs, type League } from '../../../../core/league/league';
import { LIMITS } from '../../../../core/league/limits';
import { computeTable } from '../../../../core/league/table';
import { tidyName } from '../../../../core/names';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { ordinal } from '../../../../i18n/figures';
import { app } from '../../../../state/app';
import { createPlanForm } from '../../../../state/league/cup/plan-form';
import { newId } from '../../../../state/league/keeping';
import { bound, Field, numberOptions, Select } from '../../../kit/fields';
import { Sheet } from '../../../kit/sheet';
import { SheetButtons } from '../../../kit/sheet-buttons';
import { sideName, stageName } from '../../widgets/cup/labels';
import type { SetupProps } from '../edit-sheet';
import { addLeague } from '../new-league';
import { KnockoutOptions } from './plan-fields';

const USUAL_CLUBS = 4;

/** A knockout among some of a league's places, as a competition of its own. The better placed club is at home. */
export function PlayOffSheet({ own: { league }, close }: SetupProps): VNode {
  const t = cupSetupText().playOff;
  const places = Math.max(2, activeClubs(league).length);
  const name = useSignal(t.nameFor(league.name).slice(0, LIMITS.nameLength));
  const [from, chosenTo] = [useSignal(1), useSignal(Math.min(USUAL_CLUBS, places))];
  const to = (): number => Math.max(from.value + 1, chosenTo.value);
  const form = useMemo(() => createPlanForm(() => to() - from.value + 1, { order: 'seeded' }), []);
  const make = (id: string): League =>
    form.draw(leagueOfPlaces(league, from.value, to(), id, tidyName(name.value) || t.title), app.random);
  const playOff = make('');
  const bracket = bracketOf(playOff);
  const { rows } = computeTable(league);
  const isShared = rows.some(
    ({ position }, at) => at + 1 >= from.value && at <= to() && rows[at - 1]?.position === position,
  );
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={() => addLeague(make(newId(app)))}
      actions={<SheetButtons close={close} label={t.create} />}
    >
      {!isSeasonOver(league) && <p class="notice warning">{t.notOver}</p>}
      {isShared && <p class="notice warning">{t.shared}</p>}
      <div class="fields aligned">
        <Select label={t.from} {...bound(from)} options={numberOptions(1, places - 1, ordinal)} />
        <Select
          label={t.to}
          {...bound(chosenTo)}
          value={to()}
          options={numberOptions(from.value + 1, places, ordinal)}
        />
      </div>
      <ul class="card list">
        {tiesOf(bracket)
          .filter(({ by, sides }) => by !== 'bye' && sides.some(({ kind }) => kind === 'club'))
          .map(({ number, stage, sides }) => (
            <li key={number}>
              <span>
                {sides.map((side) => sideName(playOff, side)).join(' – ')}
                <small>{bracket.stages.filter(({ index }) => index === stage).map(stageName)}</small>
              </span>
            </li>
          ))}
      </ul>
      <div>
        <KnockoutOptions form={form} />
      </div>
      <Field label={cupSetupText().start.name} value={name} maxLength={LIMITS.nameLength} />
    </Sheet>
  );
}
