import { matchesAfterWithdrawals, matchesInRound } from '../counted-matches';
import { isDecided, type League, type Match, type Schedule } from '../league';
import { putMatches } from '../matches';
import { type Bracket, bracketOf, type Leg, type Stage, type Tie, tiesOf } from './bracket';
import { roundOfLeg, stageOfRound } from './cup';
import { legsOf, matchOfLeg, scheduleLeg } from './fixtures';

/** As they are played: third place is settled before the final. */
export function stagesInOrder({ stages, thirdPlace }: Bracket): Stage[] {
  const final = stages.findIndex(({ lastOf }) => lastOf === 2);
  return thirdPlace ? stages.toSpliced(final < 0 ? stages.length : final, 0, thirdPlace) : [...stages];
}

/** Where ties are drawn afresh, the stage to come is shown once some club is known to be in it. */
export function stagesShown({ stages }: Bracket): Stage[] {
  return stages.filter(({ ties, index }) => {
    const before = stages[index - 1]?.ties ?? [];
    return ties.length > 0 || index === 0 || before.some(({ state }) => state === 'decided');
  });
}

/** As many stages as fit side by side: from this one on or, near the final, from an earlier one. */
export function stagesFrom(stages: readonly Stage[], first: number, count: number): Stage[] {
  const from = Math.max(0, Math.min(first, stages.length - count));
  return stages.slice(from, from + count);
}

function roundsOf({ index, legs }: Stage): number[] {
  return Array.from({ length: legs }, (_, leg) => roundOfLeg(index, leg));
}

function groupMatches(league: League): Match[] {
  return bracketOf(league).groupStage?.groups.flatMap((group) => matchesAfterWithdrawals(group.league)) ?? [];
}

function groupRounds(league: League): number[] {
  const rounds = groupMatches(league).map(({ round }) => round);
  return [...new Set(rounds)].sort((a, b) => a - b);
}

/** The round numbers that a cup has, in the order that they are played. */
export function cupRounds(league: League): number[] {
  return [...groupRounds(league), ...stagesInOrder(bracketOf(league)).flatMap(roundsOf)];
}

/** The first round that needs a result or a draw; null once all is over. Postponed matches come last. */
export function roundInPlay(league: League): number | null {
  const stages = stagesInOrder(bracketOf(league));
  const open = [
    ...groupMatches(league)
      .filter((match) => !isDecided(match))
      .sort((a, b) => a.round - b.round)
      .map(({ round, status }) => ({ round, canBePlayed: status === 'scheduled' })),
    ...stages.flatMap((stage) => {
      if (stage.ties.length === 0)
        return {
          round: roundOfLeg(stage.index, 0),
          canBePlayed:
            stage.undrawn.length > 1 &&
            !stages.some(({ ties }) => ties.some(({ state }) => state === 'to-play')),
        };
      return stage.ties
        .filter(({ state }) => state !== 'decided')
        .flatMap(({ state, legs }) =>
          (state === 'level' ? legs.slice(-1) : legs.filter(({ match }) => !match || !isDecided(match))).map(
            ({ round, match }) => ({
              round,
              canBePlayed: state !== 'waiting' && match?.status !== 'postponed',
            }),
          ),
        )
        .sort((a, b) => a.round - b.round);
    }),
  ];
  return (open.find(({ canBePlayed }) => canBePlayed) ?? open[0])?.round ?? null;
}

/** The last round that has a result; null before any. */
export function roundLastPlayed(league: League): number | null {
  const aside = new Set(bracketOf(league).setAside);
  const played = new Set(
    league.matches.flatMap((match) => (isDecided(match) && !aside.has(match) ? match.round : [])),
  );
  return cupRounds(league).findLast((round) => played.has(round)) ?? null;
}

/** A round's matches in one group, or in the knockout, where some may lack a club. */
export interface RoundPart {
  readonly group: number | null;
  readonly matches: readonly Match[];
  readonly waiting: readonly { readonly tie: Tie; readonly leg: Leg }[];
}

function legsIn(league: League, round: number): RoundPart['waiting'] {
  return tiesOf(bracketOf(league)).flatMap((tie) =>
    legsOf(tie).flatMap((leg) => (leg.round === round ? { tie, leg } : [])),
  );
}

export function roundParts(league: League, round: number): RoundPart[] {
  const legs = legsIn(league, round);
  const knockout = {
    group: null,
    matches: legs.flatMap(({ leg }) => matchOfLeg(leg) ?? []),
    waiting: legs.filter(({ leg }) => !matchOfLeg(leg)),
  };
  const groups = (bracketOf(league).groupStage?.groups ?? []).map((group) => ({
    group: group.index,
    matches: matchesInRound(group.league, round),
    waiting: [],
  }));
  return [...groups, knockout].filter(({ matches, waiting }) => matches.length + waiting.length > 0);
}

/** Gives a round's matches what is set in this schedule. What is blank in it stays as each match has it. */
export function scheduleRound(league: League, round: number, { date, time, ground }: Schedule): League {
  const over = (old: Schedule): Schedule => ({
    date: date ?? old.date,
    time: time ?? old.time,
    ground: ground ?? old.ground,
  });
  if (stageOfRound(round) >= 0)
    return legsIn(league, round).reduce((edited, { leg }) => scheduleLeg(edited, leg, over(leg)), league);
  const matches = league.matches.filter((match) => match.round === round);
  return putMatches(
    league,
    matches.map((match) => ({ ...match, ...over(match) })),
  );
}
