import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { bracketOf } from '../../../../core/league/cup/bracket';
import { type CupRules, cupRulesOf, withCupRules } from '../../../../core/league/cup/rules';
import { applyEdit } from '../../../../core/league/history/apply-changes';
import type { League } from '../../../../core/league/league';
import { LIMITS } from '../../../../core/league/limits';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { setupText } from '../../../../i18n/setup';
import { bound, Checkbox, Field, numberOptions, Select } from '../../../kit/fields';
import { stageName } from '../../widgets/cup/labels';
import { EditSheet, type SetupProps } from '../edit-sheet';
import { MOST_FORFEIT_GOALS } from '../rules-sheet';

export function CupRulesSheet({ own, close }: SetupProps): VNode {
  const t = cupSetupText().rules;
  const [league] = useState(own.league);
  const { stages } = bracketOf(league);
  const chosen = useSignal(cupRulesOf(league));
  const forfeitGoals = useSignal(league.rules.forfeitGoals);
  const names = useMemo(() => stages.map((stage) => ({ stage, name: signal(stage.name ?? '') })), []);
  const rules = chosen.value;
  const set = (changes: Partial<CupRules>): void => {
    chosen.value = { ...rules, ...changes };
  };
  const edit = (stored: League): League => {
    const typed = Object.fromEntries(names.map(({ stage, name }) => [stage.index, name.value]));
    const edited = withCupRules(
      { ...league, rules: { ...league.rules, forfeitGoals: forfeitGoals.value } },
      { ...rules, names: { ...rules.names, ...typed } },
    );
    return applyEdit(stored, league, edited);
  };
  return (
    <EditSheet own={own} close={close} title={t.title} done={t.saved} edit={() => edit}>
      <fieldset class="field">
        <legend>{t.inTwoLegs}</legend>
        <div class="card list">
          {stages.map((stage) => (
            <Checkbox
              key={stage.index}
              checked={rules.twoLegs[stage.index] ?? false}
              onChange={(has) => set({ twoLegs: { ...rules.twoLegs, [stage.index]: has } })}
            >
              {stageName(stage)}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      <div>
        <Checkbox checked={rules.awayGoals} onChange={(awayGoals) => set({ awayGoals })}>
          {t.awayGoals}
        </Checkbox>
        <Checkbox checked={rules.thirdPlace} onChange={(thirdPlace) => set({ thirdPlace })}>
          {t.thirdPlace}
        </Checkbox>
      </div>
      <Select
        label={setupText().rules.forfeitGoals}
        {...bound(forfeitGoals)}
        options={numberOptions(1, MOST_FORFEIT_GOALS)}
      />
      <details>
        <summary>{t.names}</summary>
        <div class="stack">
          {names.map(({ stage, name }) => (
            <Field
              key={stage.index}
              label={stageName({ ...stage, name: null })}
              value={name}
              maxLength={LIMITS.nameLength}
            />
          ))}
        </div>
      </details>
    </EditSheet>
  );
}
