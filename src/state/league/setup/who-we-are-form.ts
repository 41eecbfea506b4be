import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Association } from '../../../core/association/association';
import { likeOurClub } from '../../../core/association/like-our-club';
import type { ClubId } from '../../../core/league/league';
import { tidyName } from '../../../core/names';
import type { App } from '../../app';
import { associationOf } from '../association';
import { answer, likelyOurs } from '../first-question';
import type { OwnLeague } from '../open-league';

export interface WhoWeAreForm {
  readonly club: ReadonlySignal<ClubId | null>;
  /** The association's. It follows the club until it is typed over. */
  readonly name: Signal<string>;
  /** False once the association has a name. */
  asksName(): boolean;
  choose(club: ClubId | null): void;
  /** False if storage refused. */
  save(): Promise<boolean>;
}

export function createWhoWeAreForm(app: App, own: OwnLeague): WhoWeAreForm {
  const club = signal(likelyOurs(app, own.league));
  const likeClub = (): Association => likeOurClub([{ ...own.league, ourClub: club.peek() }]);
  const name = signal(likeClub().name);
  const asksName = (): boolean => !associationOf(app).current.value?.name;
  return {
    club,
    name,
    asksName,
    choose(chosen) {
      const isUntouched = name.peek() === likeClub().name;
      club.value = chosen;
      if (isUntouched) name.value = likeClub().name;
    },
    save() {
      const typed = asksName() && tidyName(name.peek());
      return answer(app, own, club.peek(), typed ? { ...likeClub(), name: typed } : null);
    },
  };
}
