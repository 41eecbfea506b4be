import type { VNode } from 'preact';
import { type League, type Match, UNSCHEDULED } from '../../../core/league/league';
import { MatchList } from './match-list';
import { sharedWhen } from './match-note';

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
