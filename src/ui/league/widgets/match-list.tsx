import type { ComponentChildren, VNode } from 'preact';
import { clubNames, type League, type Match, pairingKey } from '../../../core/league/league';
import { matchNote, scoreOf } from './match-note';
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
