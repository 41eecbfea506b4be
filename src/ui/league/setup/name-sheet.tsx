import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { applyEdit } from '../../../core/league/history/apply-changes';
import type { League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { tidyName } from '../../../core/names';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { Field } from '../../kit/fields';
import { EditSheet, type SetupProps } from './edit-sheet';

interface NameFieldsProps {
  readonly name: Signal<string>;
  readonly season: Signal<string>;
  readonly isCup?: boolean;
}

export function NameFields({ name, season, isCup }: NameFieldsProps): VNode {
  const t = setupText().naming;
  return (
    <>
      <Field
        label={isCup ? t.cupName : t.name}
        value={name}
        placeholder={t.example}
        maxLength={LIMITS.nameLength}
      />
      <Field
        label={t.season}
        value={season}
        placeholder={t.seasonExample(app.now().getFullYear())}
        maxLength={LIMITS.nameLength}
      />
    </>
  );
}

export function NameSheet(props: SetupProps): VNode {
  const t = setupText().naming;
  const [league] = useState(props.own.league);
  const name = useSignal(league.name);
  const season = useSignal(league.season);
  const rename = (stored: League): League =>
    applyEdit(stored, league, {
      ...league,
      name: tidyName(name.value) || league.name,
      season: tidyName(season.value),
    });
  return (
    <EditSheet {...props} title={league.cup ? t.cupTitle : t.title} done={t.saved} edit={() => rename}>
      <NameFields name={name} season={season} isCup={Boolean(league.cup)} />
    </EditSheet>
  );
}
