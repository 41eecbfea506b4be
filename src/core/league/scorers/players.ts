// A player is a name within a club. There is no squad to keep: it is whoever has scored.
import { tidyName } from '../../names';
import { matchesAfterWithdrawals } from '../counted-matches';
import type { ClubId, Goals, League, Match, Scorer } from '../league';
import { LIMITS } from '../limits';
import { clubKey } from '../names/club-identity';
import { pairingKey } from '../pairings';
import { areSetAside, countedScorers, keepsScorersOf } from './counted';
import { scorersOf, withScorers } from './sides';

export interface TopScorer extends Scorer {
  /** Those with as many goals share it. */
  readonly place: number;
}

const LINKS = /^(?:d[aeo]s?|e)$/;

/** Case, accents and dots aside, as for clubs. An opponent's own goal is not his namesake's. */
function playerKey({ name, own }: Omit<Goals, 'goals'>): string {
  return `${own ? '-' : '+'}${clubKey(name)}`;
}

/** One entry for each player, under the first spelling, with all their goals. */
export function addedUp(scorers: readonly Scorer[]): Scorer[] {
  const players = new Map<string, Scorer>();
  for (const scorer of scorers) {
    const key = `${scorer.club}${playerKey(scorer)}`;
    const known = players.get(key);
    players.set(key, known ? { ...known, goals: known.goals + scorer.goals } : scorer);
  }
  return [...players.values()];
}

function ranked(scorers: readonly Scorer[]): TopScorer[] {
  const rows = addedUp(scorers.filter(({ own }) => !own)).sort(
    (a, b) => b.goals - a.goals || a.name.localeCompare(b.name, 'pt'),
  );
  let place = 0;
  return rows.map((row, index) => {
    if (row.goals !== rows[index - 1]?.goals) place = index + 1;
    return { ...row, place };
  });
}

/** Every goal that counts, for one club or for all. */
export function countedGoals(league: League, club?: ClubId): Scorer[] {
  return matchesAfterWithdrawals(league).flatMap((match) =>
    [match.home, match.away].flatMap((side) =>
      (club ?? side) === side ? countedScorers(league, match, side) : [],
    ),
  );
}

/** Own goals are nobody's here. */
export function topScorers(league: League, club?: ClubId): TopScorer[] {
  return ranked(countedGoals(league, club));
}

/** The names used before for a club, the likeliest to score first. */
export function squadOf({ matches }: League, club: ClubId): string[] {
  return ranked(matches.flatMap((match) => scorersOf(match, club))).map(({ name }) => name);
}

export function findPlayer(squad: readonly string[], name: string): string | undefined {
  return squad.find((known) => clubKey(known) === clubKey(name));
}

/** A name as the club already has it or, if it is new and was typed in a hurry, with capitals. */
export function spelt(squad: readonly string[], typed: string): string {
  const name = tidyName(typed).slice(0, LIMITS.nameLength).trim();
  const capitalise = (word: string): string =>
    LINKS.test(word) ? word : word.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return (
    findPlayer(squad, name) ??
    (/\p{Lu}/u.test(name) ? name : name.split(' ').map(capitalise).join(' ').slice(0, LIMITS.nameLength))
  );
}

/** The league with a player under another name. If the club has that one already, their goals are added up. */
export function renamePlayer(league: League, club: ClubId, from: string, to: string): League {
  const keys = [from, to].map((name) => playerKey({ name }));
  const isRenamed = (scorer: Scorer): boolean =>
    scorer.club === club && scorer.name !== to && keys.includes(playerKey(scorer));
  if (!league.matches.some(({ scorers }) => scorers?.some(isRenamed))) return league;
  const matches = league.matches.map((match) =>
    match.scorers?.some(isRenamed)
      ? withScorers(
          match,
          addedUp(match.scorers.map((scorer) => (isRenamed(scorer) ? { ...scorer, name: to } : scorer))),
        )
      : match,
  );
  return { ...league, matches };
}

/** Matches whose scorers no longer fit their score. A void match needs no look. */
export function matchesToReview(league: League): Match[] {
  const standing = new Set(matchesAfterWithdrawals(league).map(pairingKey));
  return league.matches.filter(
    (match) => match.scorers && standing.has(pairingKey(match)) && needsReview(league, match),
  );
}

/** The club's other names, with those that may be the same player first: "Rui" or "R. Silva" for "Rui Silva". */
export function otherPlayers(league: League, club: ClubId, name: string): string[] {
  const wordsOf = (text: string): string[] => text.split(' ').map(clubKey);
  const likeness = (other: string): number =>
    wordsOf(other).filter((word) => wordsOf(name).some((own) => own.startsWith(word) || word.startsWith(own)))
      .length;
  return squadOf(league, club)
    .filter((other) => other !== name)
    .sort((a, b) => likeness(b) - likeness(a) || a.localeCompare(b, 'pt'));
}

export type ScorersSetting = 'publishesScorers' | 'onlyOurScorers';

export function withScorersSetting(league: League, setting: ScorersSetting, isOn: boolean): League {
  const { [setting]: _old, ...others } = league;
  return isOn ? { ...league, [setting]: true } : others;
}

export function needsReview(league: League, match: Match): boolean {
  return [match.home, match.away].some((club) => keepsScorersOf(league, club) && areSetAside(match, club));
}
