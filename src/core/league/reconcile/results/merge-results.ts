import type { Counted } from '../../brought-forward';
import { withEnoughLegs } from '../../entry/extra-meetings';
import { isDecided, type League, type Match, meetingKey, pairKey } from '../../league';
import type { ListedMatch } from '../../listing';
import { putMatches } from '../../matches';
import { roundToEnter } from '../../next-round';
import { takenOut } from '../../opening-ledger';
import { facing, isSameOutcome } from '../../outcomes';
import { mostAtOneGround } from '../../pairings';
import { type Earlier, type EarlierResults, settleEarlierResults } from '../opening/earlier-results';
import { findHeld } from './find-held';
import { inNormalTime, type LeftOut, placeClubs, type Refusal, updated } from './incoming';
import { placeLoneResults, wasEnteredLate } from './lone-result';
import { likelyFirstRound, placeInRounds } from './place-in-rounds';
import { placeScorers } from './place-scorers';
import { hasManyLegs, oncePerMatch } from './same-match';
import { turnsOf } from './turns';

export interface MergeOptions {
  readonly earlier?: Earlier | null;
  readonly counted?: Counted;
  /** Where matches that name no round begin. */
  readonly firstRound?: number | null;
}

export interface MergedResults {
  /** The league with all that the list says, its corrections included. */
  readonly league: League;
  /** New results that may be ones the league has counted already, each with that earlier match. */
  readonly repeats: ReadonlyMap<Match, Match>;
  /** Results that may be another meeting of their clubs, by `meetingKey`, each with the round of that one. */
  readonly guesses: ReadonlyMap<string, number>;
  /** Results that the league already has, listed or in its opening totals. */
  readonly known: number;
  readonly refusals: readonly Refusal[];
  readonly leftOut: readonly LeftOut[];
  /** Where the rounds had to be inferred, the one they begin at. */
  readonly inferredFrom: number | null;
  readonly doubt: EarlierResults['doubt'];
  /** Results of which the user must say whether the opened table counts them, because it may hold matches played early. */
  readonly uncertain: readonly Match[];
}

/** A pair that has met often enough at a ground, or that comes out of turn with the score it had before, may not have met again. */
function findRepeats(
  league: League,
  arriving: readonly Match[],
  isOutOfTurn: (match: Match, same: Match) => boolean,
): Map<Match, Match> {
  const results = new Map<number, Match[]>();
  const repeats = new Map<Match, Match>();
  const isNew = new Set(arriving);
  for (const match of [...league.matches, ...arriving].filter(isDecided)) {
    const earlier = results.get(pairKey(match)) ?? [];
    const atSameGround = earlier.filter(({ home }) => home === match.home);
    const same = earlier.find((other) => isSameOutcome(other, facing(match, other)));
    const isOneTooMany = atSameGround.length >= mostAtOneGround(league.rules);
    const isSameAgain = same !== undefined && isOutOfTurn(match, same);
    const repeated = isOneTooMany ? atSameGround.at(-1) : isSameAgain ? same : undefined;
    if (repeated && isNew.has(match)) repeats.set(match, repeated);
    else results.set(pairKey(match), [...earlier, match]);
  }
  return repeats;
}

/** Finds each listed match its place in a league. Merging the same list again changes nothing. */
export function mergeResults(
  league: League,
  list: readonly ListedMatch[],
  options: MergeOptions = {},
): MergedResults {
  const [lines, unplaced] = placeClubs(league, list);
  const [scored, leftOut] = placeScorers(league, lines);
  const [incoming, twice] = oncePerMatch(
    league,
    scored.map((match) => inNormalTime(match, leftOut)),
  );
  const refusals = [...unplaced, ...twice];
  const turns = turnsOf(league, incoming, options.firstRound ?? null);
  const lone = placeLoneResults(league, incoming, turns, options.firstRound ?? null);
  const found = findHeld(
    league,
    incoming.filter((match) => !lone.has(match)),
    turns,
  );
  const guesses = new Map<string, number>();
  for (const [match, { round, held, otherRound, isGuess }] of lone) {
    if (held) found.set(match, held);
    if (otherRound && isGuess) guesses.set(meetingKey({ ...match, round }), otherRound);
  }
  const fresh = incoming
    .filter((match) => !found.has(match))
    .map((match) => ({
      ...match,
      round: lone.get(match)?.round ?? turns.gameInHand(match) ?? match.round,
    }));
  const unnumbered = fresh.filter((match) => match.round === null);
  const firstRound = options.firstRound ?? likelyFirstRound(league, unnumbered);
  const [arriving, misfits] = placeInRounds(league, fresh, firstRound);

  const changed: Match[] = [];
  let known = 0;
  for (const [match, before] of found) {
    const after = updated(before, facing(match, before));
    if (isDecided(after) && !isDecided(before)) arriving.set(after, match.listed);
    else if (JSON.stringify(before) !== JSON.stringify(after)) changed.push(after);
    // It may be a further meeting that ended the same way, so it is not passed over in silence.
    else if ((match.round ?? before.round) !== before.round && !turns.isOutOfTurn(match))
      refusals.push({ listed: match.listed, reason: 'other-round' });
    if (isDecided(match) && isSameOutcome(before, after)) known++;
  }

  const { opening, restored, refused, doubt, uncertain } = settleEarlierResults(
    league,
    [...arriving.keys()],
    options.earlier ?? null,
    options.counted ?? new Map(),
  );
  for (const [match, listed] of arriving) {
    const reason = refused.get(match);
    if (reason) refusals.push({ listed, reason });
    else changed.push(restored.has(match) ? takenOut(match) : match);
  }
  const strayLines = new Set<ListedMatch | undefined>(
    incoming.filter((match) => lone.has(match) || turns.isOutOfTurn(match)).map(({ listed }) => listed),
  );
  const due = roundToEnter(league);
  const dueFixtures = new Set(
    league.matches.filter(({ round }) => round === due || round === due + 1).map(meetingKey),
  );
  // A return match can end as the first did. But if that was entered late, this may be its line again.
  const isOutOfTurn = (match: Match, same: Match): boolean =>
    strayLines.has(arriving.get(match)) &&
    (!dueFixtures.has(meetingKey(match)) || wasEnteredLate(league, same));
  const counting = [...arriving.keys()].filter((match) => !refused.has(match) && !restored.has(match));
  const movable = [...lone.values()].find(({ otherRound }) => otherRound);
  return {
    league:
      changed.length === 0 ? league : withEnoughLegs(league, putMatches({ ...league, opening }, changed)),
    repeats: hasManyLegs(incoming) ? new Map() : findRepeats(league, counting, isOutOfTurn),
    guesses,
    known: known + restored.size,
    refusals: [...refusals, ...misfits].sort((a, b) => a.listed.line - b.listed.line),
    leftOut,
    inferredFrom: unnumbered.length > 0 ? firstRound : (movable?.round ?? null),
    doubt,
    uncertain,
  };
}
