import type { League } from '../../core/league/league';
import { type App, onePerApp } from '../app';
import { folderOf } from './leagues';
import { followOnceStored, loadTeamsKind } from './once-stored';

/** What stands for a league of the last link where the key of a kept one would. */
export function lastLinkKey({ id }: League): string {
  return `link:${id}`;
}

export function documentKey(app: App): string {
  return `link:${folderOf(app)}`;
}

/** The teams of the last link opened on this site. They are kept apart from the device's own leagues. */
export const lastLinkOf = onePerApp((app: App) => followOnceStored(app, documentKey(app), loadTeamsKind));
