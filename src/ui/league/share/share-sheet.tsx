import type { LeagueView } from '../view';
export function openShareSheet(view: LeagueView): void {
  console.info(view);
}
