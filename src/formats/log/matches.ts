import { involves, isDecided, type Match, type Pairing, type Scorer } from '../../core/league/league';
import type { ListedMatch } from '../../core/league/listing';
import { pairingKey } from '../../core/league/pairings';
import { scorersOf, withScorers } from '../../core/league/scorers/sides';
import { V1_LIMITS } from '../league/v1';
import type { Roster } from './roster';

/** The matches of a log, into which those typed by hand are fitted. */
export class LogMatches {
  private readonly byPairing = new Map<string, Match>();
  private readonly roundsOfPair = new Map<string, number[]>();
  private readonly lastRoundOf = new Map<number, number>();
  private lastRound = 0;

  list(): Match[] {
    return [...this.byPairing.values()];
  }

  /** Adds a match, or gives a fixture its result. False if the match already has one. */
  add(match: Match): boolean {
    const { round, home, away } = match;
    const held = this.byPairing.get(pairingKey(match));
    if (held && (isDecided(held) || match.status === 'scheduled')) return false;
    this.byPairing.set(pairingKey(match), {
      ...match,
      date: match.date ?? held?.date ?? null,
      time: match.time ?? held?.time ?? null,
      ground: match.ground ?? held?.ground ?? null,
    });
    if (!held)
      this.roundsOfPair.set(`${home}:${away}`, [...(this.roundsOfPair.get(`${home}:${away}`) ?? []), round]);
    for (const club of [home, away])
      this.lastRoundOf.set(club, Math.max(round, this.lastRoundOf.get(club) ?? 0));
    this.lastRound = Math.max(this.lastRound, round);
    return true;
  }

  /** Gives one side of a match its scorers. False if it has some already, or if they are another club's. */
  addScorers(pairing: Pairing, scorers: readonly Scorer[]): boolean {
    const held = this.byPairing.get(pairingKey(pairing));
    if (!held || scorers.some(({ club }) => !involves(held, club) || scorersOf(held, club).length > 0))
      return false;
    this.byPairing.set(pairingKey(held), withScorers(held, [...(held.scorers ?? []), ...scorers]));
    return true;
  }

  /** A match typed under no heading is the pair's first unplayed fixture, or else goes in the last round with room. */
  addTyped(listed: ListedMatch, roster: Roster, openingRound: number): boolean {
    const { line: _line, round, ...match } = listed;
    const [home, away] = [listed.home, listed.away].map((name) => roster.find(name) ?? roster.add(name));
    if (home === undefined || away === undefined || home === away) return false;
    const waiting = this.roundsOfPair.get(`${home}:${away}`)?.find((candidate) => {
      const held = this.byPairing.get(pairingKey({ round: candidate, home, away }));
      return held && !isDecided(held);
    });
    const busyUntil = Math.max(openingRound, ...[home, away].map((club) => this.lastRoundOf.get(club) ?? 0));
    const withRoom = Math.min(Math.max(this.lastRound, busyUntil + 1), V1_LIMITS.rounds);
    return this.add({ ...match, home, away, round: round ?? waiting ?? withRoom });
  }
}
