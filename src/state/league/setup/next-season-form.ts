import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { activeClubs, type ClubId, type League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { followingSeason, type NextSeason, NO_ZONES, nextSeason } from '../../../core/league/next-season';
import { tidyName } from '../../../core/names';
import type { OwnLeague } from '../open-league';
import { createZoneForm, type ZoneForm } from './zone-form';

type Kind = 'season' | 'phase';

/** Starting the next season, or a second phase of this one, with some of its clubs. */
export interface NextSeasonForm {
  readonly kind: ReadonlySignal<Kind>;
  readonly name: Signal<string>;
  readonly season: Signal<string>;
  readonly carry: ReadonlySignal<NextSeason['carry']>;
  readonly clubs: ReadonlySignal<readonly ClubId[]>;
  readonly zones: ZoneForm;
  chooseKind(kind: Kind): void;
  chooseCarry(carry: NextSeason['carry']): void;
  chooseClub(club: ClubId, takesPart: boolean): void;
  isTooFew(): boolean;
  /** Null with too few clubs. */
  make(id: string): League | null;
}

/** `phaseName` is the name offered for a second phase. */
export function createNextSeasonForm(own: OwnLeague, phaseName: string): NextSeasonForm {
  const { league } = own;
  const offered = {
    season: { name: league.name, season: followingSeason(league.season), zones: league.zones },
    phase: { name: phaseName.slice(0, LIMITS.nameLength), season: league.season, zones: NO_ZONES },
  };
  const kind = signal<Kind>('season');
  const [name, season] = [signal(offered.season.name), signal(offered.season.season)];
  const carry = signal<NextSeason['carry']>('none');
  const clubs = signal(activeClubs(league));
  const zones = createZoneForm(league.zones);
  const isTooFew = (): boolean => clubs.value.length < 2;

  function chooseKind(chosen: Kind): void {
    if (chosen === kind.value) return;
    const [old, next] = [offered[kind.value], offered[chosen]];
    // What the user has written stays.
    if (name.value === old.name) name.value = next.name;
    if (season.value === old.season) season.value = next.season;
    zones.show(next.zones);
    kind.value = chosen;
    if (chosen === 'season') carry.value = 'none';
  }

  return {
    kind,
    name,
    season,
    carry,
    clubs,
    zones,
    isTooFew,
    chooseKind,
    chooseCarry(chosen) {
      // Points carry over only within a season.
      if (chosen !== 'none') chooseKind('phase');
      carry.value = chosen;
    },
    chooseClub(club, takesPart) {
      clubs.value = takesPart ? [...clubs.value, club] : clubs.value.filter((other) => other !== club);
    },
    make: (id) =>
      isTooFew()
        ? null
        : nextSeason(own.league, {
            id,
            name: tidyName(name.value) || league.name,
            season: tidyName(season.value),
            clubs: clubs.value,
            carry: carry.value,
            zones: zones.zonesFor(clubs.value.length),
          }),
  };
}
