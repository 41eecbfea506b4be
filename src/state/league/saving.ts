import {
  DEVICE_ID_LENGTH,
  historyOf,
  isMerge,
  recordSave,
  type Save,
} from '../../core/league/history/history';
import type { League } from '../../core/league/league';
import { withSettledTies } from '../../core/league/ties/settled-ties';
import { memoized } from '../../core/memoized';
import { checked, type KeptLeague } from '../../formats/stored/league';
import type { App } from '../app';
import { newId } from './keeping';

/** What is stored after an edit: the edited league, stamped as this device's next save. */
export function saved(
  app: App,
  kept: KeptLeague,
  edit: (league: League, device: string) => League,
): KeptLeague {
  const before = kept.league;
  const device = kept.device ?? newId(app).slice(0, DEVICE_ID_LENGTH);
  const edited = edit(before, device);
  if (edited === before) return kept;
  // An order by hand of version 1 must not reach the ties that this change makes.
  const { settledTies } = edited.settledTies || before.settledTies ? edited : withSettledTies(before);
  const league = recordSave(before, settledTies ? { ...edited, settledTies } : edited, device);
  // Merely having seen another device's saves is no change to the league.
  const isUnchanged =
    league.history?.seen[device] === before.history?.seen[device] &&
    league.clubs === before.clubs &&
    league.tableSource === before.tableSource;
  const changedAt = isUnchanged ? before.changedAt : Math.max(app.now().getTime(), before.changedAt + 1);
  const isOwnSave = edited.history === before.history;
  return checked({ ...kept, device, league: { ...league, changedAt } }, before, isOwnSave);
}

export interface Written extends Save {
  /** The `changedAt` that the save left. Any other means that a later change would be erased by undoing it. */
  readonly changedAt: number;
}

/** An edit on its way to storage. Once applied, it tells what it replaced. */
export interface Writing {
  /** What it would store, worked out once for each league that it is tried on. */
  outcomeFor(kept: KeptLeague): KeptLeague;
  apply(kept: KeptLeague): KeptLeague;
  step: Written | null;
}

export function writing(app: App, edit: (league: League, device: string) => League): Writing {
  const made: Writing = {
    outcomeFor: memoized((kept: KeptLeague) => saved(app, kept, edit)),
    step: null,
    apply(kept) {
      const next = made.outcomeFor(kept);
      const [before, { changedAt }] = [kept.league, next.league];
      const wasMerge = (): boolean => isMerge(historyOf(before), historyOf(next.league), next.device ?? '');
      made.step = changedAt === before.changedAt ? null : { before, changedAt, wasMerge: wasMerge() };
      return next;
    },
  };
  return made;
}
