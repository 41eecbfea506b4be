import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { cupText } from '../../../../i18n/cup';
import { cupSetupText } from '../../../../i18n/cup-setup';
import type { PlanForm } from '../../../../state/league/cup/plan-form';
import { bound, Checkbox, numberOptions, Radios, Select } from '../../../kit/fields';

interface PlanProps {
  readonly form: PlanForm;
  readonly clubs: number;
}

function Option({ is, label }: { readonly is: Signal<boolean>; readonly label: string }): VNode {
  return (
    <Checkbox checked={is.value} onChange={bound(is).onChange}>
      {label}
    </Checkbox>
  );
}

/** What the choices come to, such as "3 groups of 4. 8 clubs go through. It starts with: Quarter-finals." */
function planText(form: PlanForm, clubs: number): string {
  const t = cupSetupText().plan;
  const [format, entrants, count] = [form.format.value, form.entrants.value, form.groups.value.count.value];
  const size = 2 ** Math.ceil(Math.log2(entrants));
  const isAfresh = format === 'groups' ? form.isDrawnAfterGroups.value : format === 'fresh-draws';
  const parts = [
    format === 'groups' && t.groups(count, Math.floor(clubs / count), Math.ceil(clubs / count)),
    isAfresh ? t.afresh(entrants) : t.starts(cupText().lastOf(size), entrants),
    !isAfresh && size > entrants && t.byes(size - entrants),
  ];
  return parts.filter(Boolean).join(' ');
}

export function KnockoutOptions({ form }: Pick<PlanProps, 'form'>): VNode {
  const t = cupSetupText().rules;
  return (
    <>
      <Option is={form.thirdPlace} label={t.thirdPlace} />
      <Option is={form.twoLegs} label={t.twoLegs} />
      {form.twoLegs.value && <Option is={form.awayGoals} label={t.awayGoals} />}
    </>
  );
}

export function PlanFields({ form, clubs }: PlanProps): VNode {
  const t = cupSetupText().plan;
  const hasGroups = form.format.value === 'groups';
  const groups = form.groups.value;
  const labels = {
    count: t.count,
    topOfEach: t.topOfEach,
    bestThirds: cupText().bestThirds(groups.topOfEach.value + 1),
  };
  return (
    <>
      <Radios
        label={t.format}
        {...bound(form.format)}
        options={(['knockout', 'groups', 'fresh-draws'] as const).map((format) => [
          format,
          t.formats[format],
        ])}
      />
      {hasGroups && clubs > 1 && (
        <div class="fields aligned">
          {(['count', 'topOfEach', 'bestThirds'] as const)
            .filter((figure) => figure !== 'bestThirds' || groups[figure].range[1] > 0)
            .map((figure) => (
              <Select
                key={figure}
                label={labels[figure]}
                value={groups[figure].value}
                options={numberOptions(...groups[figure].range)}
                onChange={(value) => form.setGroups(figure, value)}
              />
            ))}
        </div>
      )}
      {clubs > 1 && (
        <p class="notice" role="status">
          {planText(form, clubs)}
        </p>
      )}
      {form.format.value !== 'fresh-draws' && (
        <Select
          label={t.order}
          hint={t.orderHints[form.order.value][Number(hasGroups)]}
          {...bound(form.order)}
          options={(['random', 'seeded', 'listed'] as const).map((order) => [order, t.orders[order]])}
        />
      )}
      <details>
        <summary>{t.more}</summary>
        <KnockoutOptions form={form} />
        {hasGroups && <Option is={form.groupsPlayTwice} label={t.groupsPlayTwice} />}
        {hasGroups && <Option is={form.isDrawnAfterGroups} label={t.drawnAfterGroups} />}
      </details>
    </>
  );
}
