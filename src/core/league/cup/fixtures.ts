import { type League, type Match, type Schedule, UNPLAYED, UNSCHEDULED } from '../league';
import { putMatches } from '../matches';
import { isSamePairing } from '../pairings';
import { type Bracket, bracketOf, clubOn, type Leg, type Tie, tiesOf } from './bracket';

/** The legs of a tie that were played or are still to be. A forfeit leaves the other one unplayed. */
export function legsOf({ legs, state }: Tie): Leg[] {
  return legs.filter(({ match }) => state !== 'decided' || match?.score || match?.status === 'both-forfeit');
}

/** A leg as an ordinary match, stored or not; null while a side is not known. */
export function matchOfLeg({ match, round, date, time, ground, ...sides }: Leg): Match | null {
  const [home, away] = [clubOn(sides.home), clubOn(sides.away)];
  if (home === null || away === null) return null;
  return { ...(match ?? { round, home, away, ...UNPLAYED }), date, time, ground };
}

export function knockoutMatches(bracket: Bracket): Match[] {
  return tiesOf(bracket).flatMap((tie) => legsOf(tie).flatMap((leg) => matchOfLeg(leg) ?? []));
}

/**
 * For whatever lists a league's matches: a cup with the fixtures that follow from its results, and without what was
 * set aside. It is for reading, and is never stored.
 */
export function withCupFixtures(league: League): League {
  if (!league.cup) return league;
  const bracket = bracketOf(league);
  const inGroups = bracket.groupStage?.groups.flatMap((group) => group.league.matches) ?? [];
  const matches = [...inGroups, ...knockoutMatches(bracket)].sort((a, b) => a.round - b.round);
  return { ...league, matches };
}

/** Gives a leg its day, time and pitch, whether or not its clubs are known. */
export function scheduleLeg(league: League, leg: Leg, { date, time, ground }: Schedule): League {
  const { cup } = league;
  const shown = matchOfLeg(leg);
  const stored = shown && league.matches.find((match) => isSamePairing(match, shown));
  if (!cup || !leg.slot)
    return shown ? putMatches(league, [{ ...(stored ?? shown), date, time, ground }]) : league;
  const { [leg.slot]: _old, ...others } = cup.schedules ?? {};
  const schedules =
    (date ?? time ?? ground) === null ? others : { ...others, [leg.slot]: { date, time, ground } };
  return putMatches({ ...league, cup: { ...cup, schedules } }, stored ? [{ ...stored, ...UNSCHEDULED }] : []);
}
