import { useSignal } from '@preact/signals';
import { ArrowUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mostLegs } from '../../../core/league/fixtures';
import { applyEdit } from '../../../core/league/history/apply-changes';
import { PRESETS, type Preset, presetOf, withPreset } from '../../../core/league/presets';
import {
  CRITERIA,
  type Criterion,
  HEAD_TO_HEAD_FROM,
  isHeadToHead,
  type Rules,
} from '../../../core/league/rules';
import { notesText } from '../../../i18n/notes';
import { setupText } from '../../../i18n/setup';
import { IconButton } from '../../kit/buttons';
import { Checkbox, numberOptions, Radios, Select } from '../../kit/fields';
import { EditSheet, type SetupProps } from './edit-sheet';

const MOST_POINTS = 10;
export const MOST_FORFEIT_GOALS = 25;

function label(criterion: Criterion): string {
  const name = notesText().ties.criterion[criterion];
  return name.charAt(0).toUpperCase() + name.slice(1);
}

interface CriteriaProps {
  readonly criteria: readonly Criterion[];
  readonly onChange: (criteria: readonly Criterion[]) => void;
}

function Criteria({ criteria, onChange }: CriteriaProps): VNode {
  const t = setupText().rules;
  const unused = CRITERIA.filter((criterion) => !criteria.includes(criterion));
  const without = (criterion: Criterion): Criterion[] => criteria.filter((other) => other !== criterion);
  return (
    <>
      <h3>{t.order}</h3>
      <ol class="card list">
        {criteria.map((criterion, index) => (
          <li key={criterion}>
            <span class="grow">{`${index + 1}. ${label(criterion)}`}</span>
            <span class="corner">
              <IconButton
                icon={ArrowUp}
                label={t.up(label(criterion))}
                disabled={index === 0}
                onClick={() => onChange(without(criterion).toSpliced(index - 1, 0, criterion))}
              />
              <IconButton
                icon={X}
                label={t.drop(label(criterion))}
                onClick={() => onChange(without(criterion))}
              />
            </span>
          </li>
        ))}
      </ol>
      {unused.length > 0 && (
        <Select<Criterion | null>
          label={t.add}
          value={null}
          options={[[null, t.choose], ...unused.map((criterion) => [criterion, label(criterion)] as const)]}
          onChange={(criterion) => criterion && onChange([...criteria, criterion])}
        />
      )}
    </>
  );
}

export function RulesSheet(props: SetupProps): VNode {
  const { rules: t, fixtures } = setupText();
  const [league] = useState(props.own.league);
  const chosen = useSignal(league.rules);
  const rules = chosen.value;
  const set = (changes: Partial<Rules>): void => {
    chosen.value = { ...rules, ...changes };
  };
  const presets = (Object.keys(PRESETS) as Preset[]).map((preset) => [preset, t.presets[preset]] as const);
  return (
    <EditSheet
      {...props}
      title={t.title}
      done={t.saved}
      edit={() => (stored) => applyEdit(stored, league, { ...league, rules })}
    >
      <Select
        label={t.preset}
        hint={t.checkYours}
        value={presetOf(rules)}
        options={[...presets, [null, t.custom]]}
        onChange={(preset) => preset && set(withPreset(rules, preset))}
      />
      <Criteria criteria={rules.criteria} onChange={(criteria) => set({ criteria })} />
      {rules.criteria.some(isHeadToHead) && (
        <>
          <Radios
            label={t.when}
            value={rules.headToHeadFrom}
            options={HEAD_TO_HEAD_FROM.map((from) => [from, t[from]])}
            onChange={(headToHeadFrom) => set({ headToHeadFrom })}
          />
          <Checkbox
            checked={rules.reapplyHeadToHead}
            onChange={(reapplyHeadToHead) => set({ reapplyHeadToHead })}
          >
            {t.reapply}
          </Checkbox>
        </>
      )}
      <div class="fields aligned">
        {(['win', 'draw', 'loss'] as const).map((outcome) => (
          <Select
            key={outcome}
            label={t[outcome]}
            value={rules.scoring[outcome]}
            options={numberOptions(0, MOST_POINTS)}
            onChange={(points) => set({ scoring: { ...rules.scoring, [outcome]: points } })}
          />
        ))}
        <Select
          label={t.forfeitGoals}
          value={rules.forfeitGoals}
          options={numberOptions(1, MOST_FORFEIT_GOALS)}
          onChange={(forfeitGoals) => set({ forfeitGoals })}
        />
        {!league.cup && (
          <Select
            label={fixtures.legs}
            value={rules.legs}
            options={numberOptions(1, Math.max(rules.legs, mostLegs(league)), fixtures.times)}
            onChange={(legs) => set({ legs })}
          />
        )}
      </div>
    </EditSheet>
  );
}
