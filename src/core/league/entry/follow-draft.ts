import { involves, isDecided, type League, type Match } from '../league';
import { facing, isSameOutcome } from '../outcomes';
import { isSameMeeting } from '../pairings';
import { roundsOf } from '../rounds';
import { goalsOf, type TypedMatch } from './round-entry';

/** `saved`: the league now says the same. `void`: its match is gone, or has been given another result. */
export type TypingFate = TypedMatch | 'saved' | 'void';

/** What becomes of goals that were typed and not saved when the league changes under them. They stay with their clubs. */
export function typingAfter(typed: TypedMatch, before: League, after: League): TypingFate {
  const roundIn = (league: League): readonly Match[] => roundsOf(league).get(typed.round) ?? [];
  const [old, now] = [before, after].map((league) =>
    roundIn(league).find((match) => isSameMeeting(match, typed)),
  );
  if (!now) {
    const isBusy = roundIn(after).some((match) => involves(match, typed.home) || involves(match, typed.away));
    return old || isBusy ? 'void' : typed;
  }
  const goals = typed.goals.map((text) => text.trim() && Number(text));
  if (goalsOf(facing(now, typed)).join() === goals.join()) return 'saved';
  if (isDecided(now) && !(old && isSameOutcome(facing(old, now), now))) return 'void';
  return now.home === typed.home
    ? typed
    : { ...typed, home: now.home, away: now.away, goals: [typed.goals[1], typed.goals[0]] };
}
