import { DEVICE_ID_LENGTH, recordSave } from '../../core/league/history/history';
import type { League } from '../../core/league/league';
import { withSettledTies } from '../../core/league/ties/settled-ties';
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
