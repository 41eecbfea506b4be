import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/league/limits';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { createNameForm } from '../../../state/league/setup/name-form';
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
  const { league } = props.own;
  const [{ name, season, edit }] = useState(() => createNameForm(league));
  return (
    <EditSheet {...props} title={league.cup ? t.cupTitle : t.title} done={t.saved} edit={edit}>
      <NameFields name={name} season={season} isCup={Boolean(league.cup)} />
    </EditSheet>
  );
}
