import { isDecided, type League, type Match } from '../league';
import type { ListedMatch } from '../listing';
import { isSameOutcome, putMatches } from '../matches';
import { type Earlier, type EarlierResults, settleEarlierResults } from './earlier-results';
import { facing, findHeld } from './find-held';
import { type IncomingMatch, outcomeOf, placeClubs, type Refusal } from './incoming';
import { likelyFirstRound, placeInRounds } from './place-in-rounds';

export interface MergeOptions {
  readonly earlier?: Earlier | null;
  /** Lists the results that differ, but leaves them as they are. */
  readonly keepsMine?: boolean;
  /** Where matches that name no round begin. */
  readonly firstRound?: number | null;
}

export interface MergedResults {
  readonly league: League;
  /** New results and fixtures, and changes of date or ground. */
  readonly added: readonly Match[];
  readonly corrected: readonly { readonly before: Match; readonly after: Match }[];
  /** Results that were hidden in the opening totals. */
  readonly restored: readonly Match[];
  readonly unchanged: number;
  readonly refusals: readonly Refusal[];
  /** Where the rounds had to be inferred, the one they begin at. */
  readonly inferredFrom: number | null;
  readonly doubt: EarlierResults['doubt'];
}

/** A list never takes a result away, nor the fact that it was awarded, nor a date that it does not give. */
function updated(held: Match, match: IncomingMatch): Match {
  const saysLess = match.status === 'scheduled' || (isDecided(held) && !isDecided(match));
  const keepsOutcome = saysLess || (held.status === 'awarded' && `${held.score}` === `${match.score}`);
  return {
    ...held,
    ...outcomeOf(keepsOutcome ? held : match),
    date: match.date ?? held.date,
    time: match.time ?? held.time,
    ground: match.ground ?? held.ground,
  };
}

/** Merges listed matches into a league. Merging the same list again changes nothing. */
export function mergeResults(
  league: League,
  list: readonly ListedMatch[],
  options: MergeOptions = {},
): MergedResults {
  const [incoming, refusals] = placeClubs(league, list);
  const found = findHeld(league, incoming);
  const fresh = incoming.filter((match) => !found.has(match));
  const firstRound = options.firstRound ?? likelyFirstRound(league, fresh);
  const [arriving, misfits] = placeInRounds(league, fresh, firstRound);

  const corrected: { before: Match; after: Match }[] = [];
  const rescheduled: Match[] = [];
  let unchanged = 0;
  for (const [match, before] of found) {
    const after = updated(before, facing(match, before));
    if (isDecided(after) && !isDecided(before)) arriving.set(after, match.listed);
    else if (isDecided(before) && !isSameOutcome(before, after)) corrected.push({ before, after });
    else if (JSON.stringify(before) !== JSON.stringify(after)) rescheduled.push(after);
    // It may be a further meeting that ended the same way, so it is not passed over in silence.
    else if ((match.round ?? before.round) !== before.round)
      refusals.push({ listed: match.listed, reason: 'other-round' });
    else unchanged++;
  }

  const { opening, restored, refused, doubt } = settleEarlierResults(
    league,
    [...arriving.keys()],
    options.earlier ?? null,
  );
  for (const [match, listed] of arriving) {
    const reason = refused.get(match);
    if (reason) refusals.push({ listed, reason });
  }
  const accepted = [...arriving.keys(), ...rescheduled].filter((match) => !refused.has(match));
  const changed = [...accepted, ...(options.keepsMine ? [] : corrected.map(({ after }) => after))];
  return {
    league: changed.length === 0 ? league : putMatches({ ...league, opening }, changed),
    added: accepted.filter((match) => !restored.has(match)),
    corrected,
    restored: [...restored],
    unchanged,
    refusals: [...refusals, ...misfits].sort((a, b) => a.listed.line - b.listed.line),
    inferredFrom: fresh.some((match) => match.round === null) ? firstRound : null,
    doubt,
  };
}
