import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { activeClubs } from '../../../core/league/league';
import { followingSeason, type NextSeason, nextSeason } from '../../../core/league/next-season';
import { tidyName } from '../../../core/names';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { leaguesOf } from '../../../state/league/leagues';
import { openLeague } from '../../../state/league/open-league';
import { bound, Checkbox, Select } from '../../kit/fields';
import { notify } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { SetupProps } from './edit-sheet';
import { NameFields } from './name-sheet';
import { addLeague } from './new-league';

export function NextSeasonSheet({ own, close }: SetupProps): VNode {
  const { next: t, start } = setupText();
  const league = own.league;
  const { rows } = openLeague(app, own.key).table;
  const name = useSignal(league.name);
  const season = useSignal(followingSeason(league.season));
  const carry = useSignal<NextSeason['carry']>('none');
  const clubs = useSignal(activeClubs(league));
  const isTooFew = clubs.value.length < 2;

  const submit = async (): Promise<void> => {
    const names = { name: tidyName(name.value) || league.name, season: tidyName(season.value) };
    const next = nextSeason(league, {
      id: leaguesOf(app).newId(),
      ...names,
      clubs: clubs.value,
      carry: carry.value,
    });
    if (!isTooFew && (await addLeague(next))) notify(t.created);
  };
  const actions = <SheetButtons close={close} label={start.create} error={isTooFew && t.tooFew} />;
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={actions}>
      <NameFields name={name} season={season} />
      <Select
        label={t.carry}
        options={(['none', 'all', 'half'] as const).map((option) => [option, t[option]])}
        {...bound(carry)}
      />
      <fieldset class="field">
        <legend>{t.clubs}</legend>
        <div class="card list">
          {rows.map(({ club, position, name: clubName }) => (
            <Checkbox
              key={club}
              checked={clubs.value.includes(club)}
              onChange={(takesPart) => {
                clubs.value = takesPart
                  ? [...clubs.value, club]
                  : clubs.value.filter((other) => other !== club);
              }}
            >
              {`${position}. ${clubName}`}
            </Checkbox>
          ))}
        </div>
      </fieldset>
    </Sheet>
  );
}
