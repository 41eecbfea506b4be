import {
  isDecided,
  type League,
  type Match,
  type Outcome,
  type Pairing,
  UNPLAYED,
  UNSCHEDULED,
} from '../league';
import { putMatches, removeMatches } from '../matches';
import { facing, isSameScore, withOutcome } from '../outcomes';
import { isSameMeeting, pairingKey } from '../pairings';
import { bracketOf, type Leg, type Tie, tiesOf } from './bracket';
import { stageOfRound } from './cup';
import { matchOfLeg, scheduleLeg } from './fixtures';

export function tieWith(league: League, pairing: Pairing): { tie: Tie; leg: Leg } | null {
  for (const tie of tiesOf(bracketOf(league))) {
    const leg = tie.legs.find((other) => {
      const match = matchOfLeg(other);
      return match && isSameMeeting(match, pairing);
    });
    if (leg) return { tie, leg };
  }
  return null;
}

/** Gives a match of the cup its outcome, and these clubs' grounds, whether or not it was stored before. */
export function enterOutcome(league: League, pairing: Pairing, outcome: Outcome): League {
  const { round, home, away } = pairing;
  const held = league.matches.find((match) => isSameMeeting(match, pairing));
  if (!held)
    return putMatches(league, [withOutcome({ round, home, away, ...UNPLAYED, ...UNSCHEDULED }, outcome)]);
  const entered = withOutcome(facing(held, pairing), outcome);
  return { ...league, matches: league.matches.map((match) => (match === held ? entered : match)) };
}

/** An outcome that was typed as goals alone. A new score keeps its extra time, but not a shoot-out that followed the old one. */
export function keepingSettlement(typed: Outcome, old: Outcome | null): Outcome {
  if (!old?.score || typed.status !== 'played') return typed;
  if (isSameScore(typed, old)) return old;
  return old.extraTime && !old.penalties && !old.lots ? { ...typed, extraTime: true } : typed;
}

/** Saves all that there is to one match. A fixture that only follows from the bracket is not stored. */
export function saveCupMatch(league: League, match: Match): League {
  const { leg } = tieWith(league, match) ?? {};
  const isDerived =
    leg?.slot && !leg.match && match.status === 'scheduled' && matchOfLeg(leg)?.home === match.home;
  const entered = isDerived ? league : putMatches(enterOutcome(league, match, match), [match]);
  const placed = tieWith(entered, match)?.leg;
  return placed?.slot ? scheduleLeg(entered, placed, match) : entered;
}

/** Drops the unplayed fixtures of clubs that no longer meet, so that files and merging do not bring them up. */
export function withoutStaleFixtures(league: League): League {
  const aside = new Set(bracketOf(league).setAside.map(pairingKey));
  const isStale = (match: Match): boolean =>
    stageOfRound(match.round) >= 0 &&
    !isDecided(match) &&
    !aside.has(pairingKey(match)) &&
    !tieWith(league, match);
  return removeMatches(league, league.matches.filter(isStale));
}

/** The ties that an edit leaves level, with nothing said of how they were settled. */
export function newlyLevel(before: League, after: League): Tie[] {
  const spell = ({ stage, sides, goals }: Tie): string => JSON.stringify([stage, sides, goals]);
  const levelIn = (league: League): Tie[] =>
    tiesOf(bracketOf(league)).filter(({ state }) => state === 'level');
  const known = new Set(levelIn(before).map(spell));
  return levelIn(after).filter((tie) => !known.has(spell(tie)));
}
