import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { activeClubs } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { followingSeason, type NextSeason, NO_ZONES, nextSeason } from '../../../core/league/next-season';
import { tidyName } from '../../../core/names';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { leaguesOf } from '../../../state/league/leagues';
import { openLeague } from '../../../state/league/open-league';
import { Checkbox, Radios, Select } from '../../kit/fields';
import { notify } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { SetupProps } from './edit-sheet';
import { NameFields } from './name-sheet';
import { addLeague } from './new-league';
import { useZoneForm, ZoneFields } from './zone-fields';

export function NextSeasonSheet({ own, close }: SetupProps): VNode {
  const { next: t, start } = setupText();
  const league = own.league;
  const { rows } = openLeague(app, own.key).table;
  const name = useSignal(league.name);
  const season = useSignal(followingSeason(league.season));
  const carry = useSignal<NextSeason['carry']>('none');
  const clubs = useSignal(activeClubs(league));
  const isTooFew = clubs.value.length < 2;
  const kind = useSignal<'season' | 'phase'>('season');
  const zones = useZoneForm(league.zones);

  const choose = (chosen: typeof kind.value): void => {
    if (chosen === kind.value) return;
    const [wasPhase, phaseName] = [
      kind.value === 'phase',
      t.phaseName(league.name).slice(0, LIMITS.nameLength),
    ];
    // What the user has written stays.
    const labels = { season: followingSeason(league.season), phase: league.season };
    if (season.value === labels[kind.value]) season.value = labels[chosen];
    if (name.value === (wasPhase ? phaseName : league.name)) name.value = wasPhase ? league.name : phaseName;
    kind.value = chosen;
    zones.show(wasPhase ? league.zones : NO_ZONES);
    if (wasPhase) carry.value = 'none';
  };

  const submit = async (): Promise<void> => {
    const names = { name: tidyName(name.value) || league.name, season: tidyName(season.value) };
    const next = nextSeason(league, {
      id: leaguesOf(app).newId(),
      ...names,
      clubs: clubs.value,
      carry: carry.value,
      zones: zones.zonesFor(clubs.value.length),
    });
    if (!isTooFew && (await addLeague(next))) notify(t.created);
  };
  const actions = <SheetButtons close={close} label={start.create} error={isTooFew && t.tooFew} />;
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={actions}>
      <Radios
        label={t.kind}
        value={kind.value}
        options={[
          ['season', t.season],
          ['phase', t.phase],
        ]}
        onChange={choose}
      />
      <NameFields name={name} season={season} />
      <Select
        label={t.carry}
        options={(['none', 'all', 'half'] as const).map((option) => [option, t[option]])}
        value={carry.value}
        onChange={(chosen) => {
          // Points carry over only within a season.
          if (chosen !== 'none') choose('phase');
          carry.value = chosen;
        }}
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
      <ZoneFields form={zones} clubs={clubs.value.length} />
    </Sheet>
  );
}
