import { type Change, saysMore } from '../history/fact-changes';
import type { Fact } from '../history/facts';
import { fingerprinter, timesReplaced } from '../history/fingerprints';
import { hasSeen, historyOf } from '../history/history';
import type { History, League } from '../league';

export type Verdict =
  /** Theirs is later, or only adds: it starts ticked. */
  | 'take'
  /** Mine is later, so there is nothing to show. */
  | 'keep'
  /** Neither side knew of the other's change, and the user must choose. */
  | 'conflict'
  /** A source without stamps would change or remove what is held: it starts unticked, as do the rest. */
  | 'changes'
  /** It would bring back what was corrected or removed here. */
  | 'undoes'
  /** It only adds, but its source may be another season's. */
  | 'doubtful'
  /** The match may be one that is counted already. */
  | 'repeats'
  /** The result may be that of another meeting of its clubs. */
  | 'guessed';

export interface Judge {
  verdictOn(change: Change): Verdict;
  /** Whether one side has this fact, written in a save that the other has not seen. */
  isNews(change: Change): boolean;
}

export function createJudge(mine: League, theirs: League): Judge {
  const [own, other] = [historyOf(mine), theirs.history];
  const fingerprint = fingerprinter(mine, theirs);
  const hasTakenBack = (side: History, fact?: Fact, knownTo?: History): boolean => {
    if (!fact || side.replaced.length === 0) return false;
    return timesReplaced(side, fingerprint(fact)) > (knownTo ? timesReplaced(knownTo, fingerprint(fact)) : 0);
  };

  // With no stamps, nothing shows which is later.
  if (!other) {
    return {
      verdictOn({ mine: held, theirs: given }) {
        const adds = saysMore(given, held);
        if (hasTakenBack(own, given) && (adds || given?.kind === 'outcome')) return 'undoes';
        return adds ? 'take' : saysMore(held, given) ? 'keep' : 'changes';
      },
      isNews: () => false,
    };
  }

  const newsIn = ({ key, mine: held, theirs: given }: Change): [mine: boolean, theirs: boolean] => [
    held !== undefined && !hasSeen(other, key, own.stamps[key]),
    given !== undefined && !hasSeen(own, key, other.stamps[key]),
  ];
  return {
    verdictOn(change) {
      const { mine: held, theirs: given } = change;
      const [isMineNew, isTheirsNew] = newsIn(change);
      // Whoever has seen a fact and does not have it has changed or removed it since.
      const [theyMovedOn, iMovedOn] = [held && !isMineNew, given && !isTheirsNew];
      if (theyMovedOn && !iMovedOn) return 'take';
      if (iMovedOn && !theyMovedOn) return 'keep';
      if (saysMore(given, held) && !hasTakenBack(own, given, other)) return 'take';
      return saysMore(held, given) && !hasTakenBack(other, held, own) ? 'keep' : 'conflict';
    },
    isNews: (change) => newsIn(change).includes(true),
  };
}
