import type { ComponentChildren, VNode } from 'preact';
import { clubNames, type League, type Match, pairingKey, UNSCHEDULED } from '../../../core/league/league';
import { matchNote, scoreOf, sharedWhen } from './match-note';
import './matches.css';

interface MatchListProps {
  readonly league: League;
  readonly matches: readonly Match[];
  /** Goes first in each match's small print. */
  readonly label?: (match: Match) => ComponentChildren;
}

/** Matches to read, not to edit. */
export function MatchList({ league, matches, label }: MatchListProps): VNode {
  const nameOf = clubNames(league);
  return (
    <ul class="card matches">
      {matches.map((match) => {
        const note = matchNote(match, match.score === null);
        return (
          <li key={pairingKey(match)} class="match">
            <span class="home">{nameOf(match.home)}</span>
            <strong class="score">{scoreOf(match)}</strong>
            <span>{nameOf(match.away)}</span>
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

interface RoundListingProps {
  readonly league: League;
  readonly title: string;
  readonly matches: readonly Match[];
}

/** A round under its heading, which gives the date once if every match shares it. A result needs no ground. */
export function RoundListing({ league, title, matches }: RoundListingProps): VNode {
  const when = sharedWhen(matches);
  const listed = matches.map((match) => ({
    ...match,
    ...(when && { date: null, time: null }),
    ...(match.score && UNSCHEDULED),
  }));
  return (
    <section class="round-listing">
      <h2>{title}</h2>
      <p class="muted">{when}</p>
      <MatchList league={league} matches={listed} />
    </section>
  );
}
