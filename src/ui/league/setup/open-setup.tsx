import type { FunctionComponent } from 'preact';
import type { OwnLeague } from '../../../state/league/open-league';
import { loadForTap } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import type { SetupProps } from './edit-sheet';

const SHEETS = {
  clubs: async () => (await import('./clubs-sheet')).ClubsSheet,
  fixtures: async () => (await import('./fixtures-sheet')).FixturesSheet,
  rules: async () => (await import('./rules-sheet')).RulesSheet,
  zones: async () => (await import('./zones-sheet')).ZonesSheet,
  nextSeason: async () => (await import('./next-season-sheet')).NextSeasonSheet,
  adjustments: async () => (await import('./adjustments-sheet')).AdjustmentsSheet,
  naming: async () => (await import('./name-sheet')).NameSheet,
  day: async () => (await import('./day-sheet')).DaySheet,
  draw: async () => (await import('./cup/draw-sheet')).DrawSheet,
  cupRules: async () => (await import('./cup/cup-rules-sheet')).CupRulesSheet,
  playOff: async () => (await import('./cup/play-off-sheet')).PlayOffSheet,
} satisfies Record<string, () => Promise<FunctionComponent<SetupProps>>>;

export type SetupName = keyof typeof SHEETS;

/** Opens one of the menu's sheets from a screen, loading it only now. */
export async function openSetup(own: OwnLeague, which: SetupName): Promise<void> {
  const Setup = await loadForTap(SHEETS[which]());
  openSheet((close) => <Setup own={own} close={close} />);
}
