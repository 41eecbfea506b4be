// All that a league without scorers loads of this folder.

import { Volleyball } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Pairing } from '../../../core/league/league';
import { isSameMeeting } from '../../../core/league/pairings';
import { roundsText } from '../../../i18n/rounds';
import { LinkButton } from '../../kit/buttons';
import { lazy, loadForTap } from '../../kit/lazy';
import type { OwnProps } from '../widgets/changes';

/** Under a saved match that is being entered. */
export const EntryScorers = lazy(() => import('./scorers-line').then((code) => code.ScorersLine));

interface ScorersButtonProps extends OwnProps {
  readonly pairing: Pairing;
  readonly goals: readonly string[] | null;
  /** Saves the match and closes its sheet. False if it could not. */
  readonly save: () => Promise<boolean>;
}

/** In a match's sheet, the way on to its scorers. */
export function ScorersButton({ own, pairing, goals, save }: ScorersButtonProps): VNode | null {
  const open = async (): Promise<void> => {
    const { openScorers } = await loadForTap(import('./scorers-sheet'));
    const match = (await save()) && own.league.matches.find((other) => isSameMeeting(other, pairing));
    if (match) openScorers(own, match);
  };
  if (!goals?.some(Number)) return null;
  return <LinkButton icon={Volleyball} label={roundsText().match.scorers} onClick={open} />;
}
