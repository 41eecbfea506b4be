import { gamesInHand, isCovered } from '../../games-in-hand';
import { wasSavedAfter } from '../../history/stamps';
import { activeClubs, involves, isDecided, type League, type Match, pairKey } from '../../league';
import { outstandingMatches, roundToEnter } from '../../next-round';
import { facing, isSameOutcome } from '../../outcomes';
import { mostAtOneGround } from '../../pairings';
import { reachedRound, roundsOf } from '../../rounds';
import type { IncomingMatch } from './incoming';
import type { Turns } from './turns';

/** One of a pair's meetings. Without fixtures it may be no more than a round in which both clubs are free. */
interface Meeting {
  readonly round: number;
  readonly held?: Match;
}

interface LonePlace extends Meeting {
  /** The round of another meeting that the result could be. */
  readonly otherRound?: number;
  /** It could be another, and neither the user's round nor a date says which. */
  readonly isGuess: boolean;
}

/** Whether the opening totals lack a match of both clubs that no bye explains. */
function areBothBehind(league: League, { home, away }: IncomingMatch): boolean {
  const clubs = league.clubs.length;
  const byes = (clubs % 2) * Math.ceil((league.opening?.round ?? 0) / clubs);
  const behind = [...gamesInHand(league)].flatMap(([club, games]) => (games > byes ? club : []));
  // Where most clubs are behind, it is the others that played early.
  return behind.includes(home) && behind.includes(away) && behind.length * 2 <= clubs;
}

/** The pair's listed meetings, and the rounds up to `last` that have room for those not listed. */
function meetingsOf(league: League, match: IncomingMatch, last: number, chosen: number | null): Meeting[] {
  const meetings: Meeting[] = league.matches
    .filter((held) => pairKey(held) === pairKey(match))
    .map((held) => ({ round: held.round, held }));
  const [rounds, reached, clubs] = [roundsOf(league), reachedRound(league), activeClubs(league).length];
  const isBehind = areBothBehind(league, match);

  function hasRoom(round: number): boolean {
    const matches = rounds.get(round) ?? [];
    if (matches.some((other) => involves(other, match.home) || involves(other, match.away))) return false;
    // The totals do not tell in which of their rounds a match is missing, so one stands for them all.
    if (isCovered(league, { round }))
      return (
        isBehind &&
        !meetings.some((other) => isCovered(league, other) && !(other.held && isDecided(other.held)))
      );
    const isKept = round >= reached || matches.length * 2 >= Math.floor(clubs / 2);
    // Two clubs meet again only after each has met nearly all the others.
    return isKept && meetings.every((other) => Math.abs(other.round - round) >= clubs - 2);
  }

  const all = Array.from({ length: last }, (_, index) => index + 1);
  const covered = all.filter((round) => isCovered(league, { round })).reverse();
  for (const round of new Set([...all.filter((round) => round === chosen), ...covered, ...all]))
    if (meetings.length < league.rules.legs && hasRoom(round)) meetings.push({ round });
  return meetings.sort((a, b) => a.round - b.round);
}

/** Which meeting a result is, when its clubs have one left from an earlier round. Undefined where the usual signs are enough. */
function placeOf(league: League, match: IncomingMatch, chosen: number | null): LonePlace | undefined {
  const reached = reachedRound(league);
  const last = Math.max(roundToEnter(league), reached + 1);
  const meetings = meetingsOf(league, match, last, chosen);
  const outstanding = new Set(outstandingMatches(league));
  const isLate = ({ round, held }: Meeting): boolean =>
    held ? outstanding.has(held) : round < reached || isCovered(league, { round });
  const isAtGround = ({ held }: Meeting): boolean => held?.home === match.home;
  const hasScore = ({ held }: Meeting): boolean =>
    held !== undefined && isDecided(held) && isSameOutcome(held, facing(match, held));

  const named =
    meetings.find(({ round }) => round === chosen) ??
    meetings.find(({ held }) => match.date && match.date === held?.date);
  // It may have been imported before.
  if (named && hasScore(named)) return { ...named, isGuess: false };
  if (!named && meetings.some((meeting) => hasScore(meeting) && isAtGround(meeting))) return undefined;
  const late = meetings.filter(isLate);
  if (late.length === 0) return undefined;

  // A gap says less than a listed match, so it does not rule out a fixture at the line's ground, nor a correction.
  const atGround = late.some(({ held }) => held) ? [] : meetings.filter(isAtGround);
  const fitting =
    atGround.find(({ held }) => held && !isDecided(held)) ?? atGround[mostAtOneGround(league.rules) - 1];
  const possible = meetings.filter(
    (meeting) =>
      isLate(meeting) || (meeting.round >= reached && meeting.round <= last) || meeting === fitting,
  );
  const likeliest = named ?? possible.find(isAtGround) ?? possible.find(({ held }) => !held) ?? late[0];
  const other = possible.find((meeting) => meeting !== likeliest);
  if (!likeliest || !(named || likeliest.held || other)) return undefined;
  return { ...likeliest, otherRound: other?.round, isGuess: other !== undefined && !named };
}

/** Whether later rounds have results, and the device that saved this one has saved none of them since. */
export function wasEnteredLate(league: League, result: Match): boolean {
  const later = league.matches.filter((match) => match.round > result.round && isDecided(match));
  return later.length > 0 && later.every((other) => wasSavedAfter(league, result, other) ?? true);
}

/** Places the late results that come alone. `chosen` is the round that the user pasted them in, or picked in the preview. */
export function placeLoneResults(
  league: League,
  incoming: readonly IncomingMatch[],
  turns: Turns,
  chosen: number | null,
): Map<IncomingMatch, LonePlace> {
  const places = new Map<IncomingMatch, LonePlace>();
  for (const match of incoming.filter(turns.comesAlone)) {
    // Another line of the same pair may have a better claim to the meeting.
    if (incoming.some((other) => other !== match && pairKey(other) === pairKey(match))) continue;
    const place = placeOf(league, match, chosen);
    if (place) places.set(match, place);
  }
  return places;
}
