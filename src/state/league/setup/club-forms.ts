import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Colour } from '../../../core/colours';
import {
  addClub,
  changeClub,
  coloured,
  type NameProblem,
  nameProblem,
  renameClub,
} from '../../../core/league/clubs';
import { applyEdit } from '../../../core/league/history/apply-changes';
import type { Club, Edit, League } from '../../../core/league/league';
import type { OwnLeague } from '../open-league';

interface NamingForm {
  readonly name: Signal<string>;
  /** From the last try at saving. */
  readonly problem: ReadonlySignal<NameProblem | null>;
}

export interface NewClubForm extends NamingForm {
  add(): Promise<void>;
}

export function createNewClubForm(own: OwnLeague): NewClubForm {
  const [name, problem] = [signal(''), signal<NameProblem | null>(null)];
  return {
    name,
    problem,
    async add() {
      const typed = name.value;
      problem.value = nameProblem(own.league, typed);
      if (problem.value || !(await own.change((stored) => addClub(stored, typed)))) return;
      // The next name may already be under way.
      if (name.value === typed) name.value = '';
    },
  };
}

/** A club's name and colour. */
export interface ClubForm extends NamingForm {
  readonly colour: Signal<Colour | undefined>;
  /** The league as the fields would leave it. */
  preview(): League;
  /** Null while there is a problem to show. */
  edit(): Edit | null;
}

export function createClubForm(own: OwnLeague, club: Club): ClubForm {
  const [name, colour, problem] = [signal(club.name), signal(club.colour), signal<NameProblem | null>(null)];
  const edited = (league: League): League =>
    changeClub(renameClub(league, club.id, name.value), club.id, (named) => coloured(named, colour.value));
  return {
    name,
    colour,
    problem,
    preview: () => edited(own.league),
    edit() {
      problem.value = nameProblem(own.league, name.value, club.id);
      const opened = changeClub(own.league, club.id, () => club);
      return problem.value ? null : (stored) => applyEdit(stored, opened, edited(opened));
    },
  };
}
