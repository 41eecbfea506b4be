import { type Signal, signal } from '@preact/signals';
import { applyEdit } from '../../../core/league/history/apply-changes';
import type { Edit, League } from '../../../core/league/league';
import { tidyName } from '../../../core/names';

/** A league's name, which stays if it is left empty, and its season. */
export interface NameForm {
  readonly name: Signal<string>;
  readonly season: Signal<string>;
  edit(): Edit;
}

export function createNameForm(opened: League): NameForm {
  const [name, season] = [signal(opened.name), signal(opened.season)];
  return {
    name,
    season,
    edit() {
      const edited = { ...opened, name: tidyName(name.value) || opened.name, season: tidyName(season.value) };
      return (stored) => applyEdit(stored, opened, edited);
    },
  };
}
