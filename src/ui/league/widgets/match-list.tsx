import type { ComponentChildren, VNode } from 'preact';
import { type ClubId, clubNames, involves, type League, type Match } from '../../../core/league/league';
import { pairingKey } from '../../../core/league/pairings';
import { isSameWhen, usualWhen, type When } from '../../../core/league/round-dates';
import { ClubName } from './club-name';
import { matchNote, scoreOf, whenOf } from './match-note';
import { MatchScorers } from './match-scorers';
import './matches.css';

interface MatchListProps {
  readonly league: League;
  readonly matches: readonly Match[];
  /** The date and time given above the list. Only a match with others shows its own. */
  readonly heading?: When;
  /** The club whose match stands out. */
  readonly ours?: ClubId | null;
  /** Scorers that members may not see are shown too. */
  readonly showsWithheld?: boolean;
  /** Goes first in each match's small print. */
  readonly label?: (match: Match) => ComponentChildren;
}

/** Matches to read, not to edit. */
export function MatchList({
  league,
  matches,
  heading,
  label,
  ours = null,
  showsWithheld,
}: MatchListProps): VNode {
  const nameOf = clubNames(league);
  return (
    <ul class="card matches">
      {matches.map((match) => {
        const note = matchNote(match, heading ? !isSameWhen(match, heading) : match.score === null);
        return (
          <li key={pairingKey(match)} class={ours !== null && involves(match, ours) ? 'match ours' : 'match'}>
            <ClubName class="home" name={nameOf(match.home)} />
            <strong class="score">{scoreOf(match)}</strong>
            <ClubName name={nameOf(match.away)} />
            <MatchScorers league={league} match={match} showsWithheld={showsWithheld} />
            {(label || note) && (
              <small class="note">
                {label?.(match)}
                {label && note && ' · '}
                {note}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface RoundListingProps extends Pick<MatchListProps, 'league' | 'matches' | 'ours'> {
  readonly title: string;
}

/** A round under its heading, which gives the date that most of its matches have. A result needs no ground. */
export function RoundListing({ league, title, matches, ours = league.ourClub }: RoundListingProps): VNode {
  const when = usualWhen(matches);
  const listed = matches.map((match) => (match.score ? { ...match, ground: null } : match));
  return (
    <section class="round-listing">
      <h2>{title}</h2>
      <p class="muted">{whenOf(when, 'weekday')}</p>
      <MatchList league={league} matches={listed} heading={when} ours={ours} />
    </section>
  );
}
