import { daysBetween } from '../../../core/days';
import type { ListedMatch } from '../../../core/league/listing';

const SHORTEST_BREAK = 21;
const SHORTEST_YEAR = 300;
/** Enough matches after a break to tell a new season from one that resumes. */
const MATCHES_SAMPLED = 12;

/** Matches that the source does not head by season, cut where a break is followed by pairings or clubs anew. */
export function inSeasons(matches: readonly ListedMatch[]): { label: string; matches: ListedMatch[] }[] {
  const days = [...new Set(matches.flatMap(({ date }) => date ?? []))].sort();
  if (days.length < 2 || daysBetween(days[0] as string, days.at(-1) as string) < SHORTEST_YEAR) return [];
  // Rounds that never begin again are one season's, however long.
  if (matches.every(({ round }, at) => round !== null && round >= (matches[at - 1]?.round ?? 0))) return [];
  const dated = matches
    .filter(({ date }) => date)
    .sort((a, b) => (a.date as string).localeCompare(b.date as string));

  const spans: [from: string, to: string][] = [];
  let met = new Set<string>();
  const pairing = ({ home, away }: ListedMatch): string => `${home}\n${away}`;
  dated.forEach((match, at) => {
    const [day, span] = [match.date as string, spans.at(-1)];
    const isAnew = (): boolean => {
      const sample = dated.slice(at, at + MATCHES_SAMPLED);
      return (
        sample.filter((next) => met.has(pairing(next)) || !met.has(next.home)).length > sample.length / 3
      );
    };
    if (
      !span ||
      (day !== span[1] &&
        daysBetween(span[1], day) >= SHORTEST_BREAK &&
        daysBetween(span[0], day) >= SHORTEST_YEAR &&
        at + 1 < dated.length &&
        isAnew())
    ) {
      spans.push([day, day]);
      met = new Set();
    } else span[1] = day;
    met.add(pairing(match)).add(match.home).add(match.away);
  });
  if (spans.length < 2) return [];

  const seasons = spans.map(([from, to]) => ({
    label: from.slice(0, 4) + (from.slice(0, 4) === to.slice(0, 4) ? '' : `/${to.slice(2, 4)}`),
    matches: [] as ListedMatch[],
  }));
  let at = 0;
  for (const match of matches) {
    const { date } = match;
    if (date) at = spans.findIndex(([, to]) => date <= to);
    seasons[at]?.matches.push(match);
  }
  return seasons.reverse();
}
