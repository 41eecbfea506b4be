import type { VNode } from 'preact';
import { isDecided, type League, type Match } from '../../../core/league/league';
import { compareTable } from '../../../core/league/merge/compare-table';
import type { Plan } from '../../../core/league/merge/plan';
import { reachedRound } from '../../../core/league/rounds';
import { computeTable } from '../../../core/league/table';
import { filesText } from '../../../i18n/files';
import { leagueText } from '../../../i18n/league';
import { MatchList } from '../widgets/match-list';
import { scoreOf } from '../widgets/match-note';
import { roundHeld } from '../widgets/progress';
import { Differences } from './differences';
import { NewAdjustments } from './new-adjustments';
import { ShowMore } from './show-more';

interface GroupProps {
  readonly title: (count: number) => string;
  readonly league: League;
  readonly matches: readonly Match[];
  readonly note?: (match: Match) => string;
}

function Group({ title, league, matches, note }: GroupProps): VNode | null {
  if (matches.length === 0) return null;
  const label = (match: Match): string =>
    [leagueText().round(match.round), note?.(match)].filter(Boolean).join(' · ');
  return (
    <section class="stack">
      <h3>{title(matches.length)}</h3>
      <ShowMore items={matches}>
        {(shown) => <MatchList league={league} matches={shown} label={label} />}
      </ShowMore>
    </section>
  );
}

interface ResultsSummaryProps {
  readonly held: League | null;
  readonly plan: Plan;
}

export function ResultsSummary({ held, plan: { league, merged, isNew } }: ResultsSummaryProps): VNode {
  const t = filesText().import;
  const { added = league.matches, corrected = [], restored = [], unchanged = 0, bringsMore } = merged ?? {};
  const before = new Map(corrected.map((change) => [change.after, change.before]));
  const isEmpty = added.length + corrected.length + restored.length === 0 && !bringsMore && !isNew;
  return (
    <>
      {isNew && <p>{t.holds(league.clubs.length, roundHeld(reachedRound(league)))}</p>}
      {isEmpty && <p class="notice">{t.nothingNew}</p>}
      {unchanged > 0 && <p>{t.unchanged(unchanged)}.</p>}
      {bringsMore && <p>{t.bringsMore}</p>}
      {merged?.dropsTotals && <p class="notice warning">{t.dropsTotals}</p>}
      <NewAdjustments title={t.logAdjustments} held={held} league={league} />
      <Group
        title={t.corrected}
        league={league}
        matches={[...before.keys()]}
        note={(match) => t.was(scoreOf(before.get(match) ?? match))}
      />
      <Group title={t.newResults} league={league} matches={added.filter(isDecided)} />
      <Group title={t.newFixtures} league={league} matches={added.filter((match) => !isDecided(match))} />
      {held && restored.length > 0 && (
        <Differences
          league={league}
          differences={compareTable(held, { round: 0, rows: computeTable(league).rows }).differences}
        />
      )}
      <Group title={t.restored} league={league} matches={restored} />
    </>
  );
}
