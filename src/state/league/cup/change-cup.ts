import type { Tie } from '../../../core/league/cup/bracket';
import { enterOutcome, newlyLevel, withoutStaleFixtures } from '../../../core/league/cup/entry';
import { type LaterChange, laterChanges } from '../../../core/league/cup/later-changes';
import type { Edit, League, Outcome } from '../../../core/league/league';
import type { OwnLeague } from '../open-league';

/** What the secretary is asked before a change to a cup is stored. */
export interface CupQuestions {
  /** The outcome of the tie's last leg, which may leave it level for now; null calls the change off. */
  howSettled(league: League, tie: Tie): Promise<Outcome | null>;
  mayChangeLater(league: League, changes: readonly LaterChange[]): Promise<boolean>;
}

/** Stores an edit with the answers that it calls for, as one change. False if it was called off or not stored. */
export async function changeCup(own: OwnLeague, edit: Edit, questions: CupQuestions): Promise<boolean> {
  const before = own.league;
  const edits = [edit];
  const edited = (league: League): League =>
    withoutStaleFixtures(edits.reduce((changed, step) => step(changed), league));
  for (const tie of newlyLevel(before, edited(before))) {
    const last = tie.legs.at(-1)?.match;
    const outcome = await questions.howSettled(edited(before), tie);
    if (!last || !outcome) return false;
    edits.push((league) => enterOutcome(league, last, outcome));
  }
  const later = laterChanges(before, edited(before));
  if (later.length > 0 && !(await questions.mayChangeLater(edited(before), later))) return false;
  return own.change(edited);
}
