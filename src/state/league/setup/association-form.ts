import { type Signal, signal } from '@preact/signals';
import type { Association } from '../../../core/association/association';
import type { Detail } from '../../../core/association/changes';
import { likeOurClub } from '../../../core/association/like-our-club';
import { tidyName } from '../../../core/names';
import type { App } from '../../app';
import { associationOf } from '../association';
import { keptTeams } from '../open-league';

export interface AssociationForm {
  readonly name: Signal<string>;
  readonly colour: Signal<Association['colour']>;
  readonly crest: Signal<Association['crest']>;
  typed(): Association;
  /** False if storage refused. */
  save(): Promise<boolean>;
}

export function createAssociationForm(app: App): AssociationForm {
  const own = associationOf(app);
  const opened = own.current.value ?? likeOurClub(keptTeams(app, 'own').map(({ league }) => league));
  const [name, colour, crest] = [signal(opened.name), signal(opened.colour), signal(opened.crest)];
  const typed = (): Association => ({ name: tidyName(name.value), colour: colour.value, crest: crest.value });
  return {
    name,
    colour,
    crest,
    typed,
    save() {
      // What another tab has changed meanwhile, and this form has not, stays.
      const edits = Object.entries(typed()).filter(([detail, value]) => value !== opened[detail as Detail]);
      return own.change((held) => ({ ...(held ?? opened), ...Object.fromEntries(edits) }));
    },
  };
}
