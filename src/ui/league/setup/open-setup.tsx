import type { FunctionComponent } from 'preact';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { deskFor } from '../desk';
import type { SetupProps } from './edit-sheet';

const SHEETS = {
  fixtures: async () => (await import('./fixtures-sheet')).FixturesSheet,
  rules: async () => (await import('./rules-sheet')).RulesSheet,
  zones: async () => (await import('./zones-sheet')).ZonesSheet,
  nextSeason: async () => (await import('./next-season-sheet')).NextSeasonSheet,
} satisfies Record<string, () => Promise<FunctionComponent<SetupProps>>>;

/** Opens one of the menu's sheets from a screen, loading it only now. */
export async function openSetup(leagueKey: string, which: keyof typeof SHEETS): Promise<void> {
  const Setup = await withTexts(SHEETS[which]());
  openSheet((close) => <Setup desk={deskFor(leagueKey)} close={close} />);
}
