import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { newId } from '../../../state/league/keeping';
import { openLeague } from '../../../state/league/open-league';
import { createNextSeasonForm } from '../../../state/league/setup/next-season-form';
import { Checkbox, Radios, Select } from '../../kit/fields';
import { notify } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { SetupProps } from './edit-sheet';
import { NameFields } from './name-sheet';
import { addLeague } from './new-league';
import { ZoneFields } from './zone-fields';

export function NextSeasonSheet({ own, close }: SetupProps): VNode {
  const { next: t, start } = setupText();

  const { rows } = openLeague(app, own.key).table;
  const form = useMemo(() => createNextSeasonForm(own, t.phaseName(own.league.name)), []);
  const submit = async (): Promise<void> => {
    const next = form.make(newId(app));
    if (next && (await addLeague(next))) notify(t.created);
  };
  const actions = <SheetButtons close={close} label={start.create} error={form.isTooFew() && t.tooFew} />;
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={actions}>
      <Radios
        label={t.kind}
        value={form.kind.value}
        options={[
          ['season', t.season],
          ['phase', t.phase],
        ]}
        onChange={form.chooseKind}
      />
      <NameFields name={form.name} season={form.season} />
      <Select
        label={t.carry}
        options={(['none', 'all', 'half'] as const).map((option) => [option, t[option]])}
        value={form.carry.value}
        onChange={form.chooseCarry}
      />
      <fieldset class="field">
        <legend>{t.clubs}</legend>
        <div class="card list">
          {rows.map(({ club, position, name: clubName }) => (
            <Checkbox
              key={club}
              checked={form.clubs.value.includes(club)}
              onChange={(takesPart) => form.chooseClub(club, takesPart)}
            >
              {`${position}. ${clubName}`}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      <ZoneFields form={form.zones} clubs={form.clubs.value.length} />
    </Sheet>
  );
}
