import type { FunctionComponent } from 'preact';
import type { OwnLeague } from '../../../state/league/open-league';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import type { SetupProps } from './edit-sheet';

const SHEETS = {
  clubs: async () => (await import('./clubs-sheet')).ClubsSheet,
  fixtures: async () => (await import('./fixtures-sheet')).FixturesSheet,
  rules: async () => (await import('./rules-sheet')).RulesSheet,
  zones: async () => (await import('./zones-sheet')).ZonesSheet,
  nextSeason: async () => (await import('./next-season-sheet')).NextSeasonSheet,
} satisfies Record<string, () => Promise<FunctionComponent<SetupProps>>>;

/** Opens one of the menu's sheets from a screen, loading it only now. */
export async function openSetup(own: OwnLeague, which: keyof typeof SHEETS): Promise<void> {
  const Setup = await withTexts(SHEETS[which]());
  openSheet((close) => <Setup own={own} close={close} />);
}
