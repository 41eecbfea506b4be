import { useMemo, useRef, useState } from 'preact/hooks';
import { hasAllFixtures, remainingMatches } from '../../../../core/league/counted-matches';
import { clubNames, involves, type League, type Pairing } from '../../../../core/league/league';
import { placesGained } from '../../../../core/league/movement';
import type { TypedMatch } from '../../../../core/league/round-entry';
import { byRound } from '../../../../core/league/rounds';
import { computeTable } from '../../../../core/league/table';
import { ordinal } from '../../../../i18n/format';
import { applyTries, whatIfOf } from '../../../../state/league/what-if';
import { leagueHref } from '../../../routes';
import type { OpenProps } from '../../widgets/changes';
import { Footnotes } from '../../widgets/footnotes';
import { LeagueTable } from '../../widgets/league-table';
import { MissingFixtures } from './missing-fixtures';
import { useMovingRows } from './use-moving-rows';
import { WhatIfDock } from './what-if-dock';
import './what-if.css';
import type { VNode } from 'preact';
import { certainty } from '../../../../core/league/outlook/certainty';
import { seasonText } from '../../../../i18n/season';
import { CertaintyBadge } from './range-bar';
import { useOutlook } from './use-outlook';

/** The badges that the tried results would bring. */
function WouldSettle({ real, tried }: Readonly<Record<'real' | 'tried', League>>): VNode | null {
  const [before, after] = [useOutlook(real), useOutlook(tried)];
  if (!before || !after || before === 'working' || after === 'working') return null;
  const already = new Map(before.map((range) => [range.club, certainty(range, real)]));
  const news = after.filter((range) => ![null, already.get(range.club)].includes(certainty(range, tried)));
  if (news.length === 0) return null;
  const nameOf = clubNames(real);
  return (
    <section class="notice would-settle">
      <strong>{seasonText().outlook.whatIf.settled}</strong>
      {news.map((range) => (
        <p key={range.club}>
          {nameOf(range.club)} <CertaintyBadge league={tried} range={range} />
        </p>
      ))}
    </section>
  );
}

function NothingToTry({ open }: OpenProps): VNode {
  const { whatIf, missing } = seasonText().outlook;
  if (!hasAllFixtures(open.league)) return <MissingFixtures open={open} lead={missing.noMatches} />;
  return (
    <p class="notice">
      {whatIf.over}{' '}
      <a href={leagueHref({ tab: 'season', view: 'outlook' }, open.link)}>{whatIf.seeOutlook}</a>
    </p>
  );
}

export function WhatIfView({ open }: OpenProps): VNode {
  const { league } = open;
  const whatIf = whatIfOf(open);
  const tries = whatIf.tries.value;
  const rounds = useMemo(() => byRound(remainingMatches(league)), [league]);
  const tried = useMemo(() => applyTries(league, tries), [league, tries]);
  const table = useMemo(() => computeTable(tried.league), [tried]);
  const [latest, setLatest] = useState<Pairing | null>(null);
  const tableBox = useRef<HTMLDivElement>(null);
  const concerned = table.rows.filter(({ club }) => latest && involves(latest, club));
  useMovingRows(
    tableBox,
    latest,
    concerned.map((row) => table.rows.indexOf(row)),
  );
  if (rounds.size === 0) return <NothingToTry open={open} />;

  const moves = placesGained(open.table, table);
  const onTry = (typed: TypedMatch): void => {
    whatIf.set(typed);
    setLatest(typed);
  };
  return (
    <div class="what-if">
      <div class="stack">
        <p class="muted">{seasonText().outlook.whatIf.intro}</p>
        <div ref={tableBox} class="tried-table stack">
          <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
          <WouldSettle real={league} tried={tried.league} />
        </div>
        <p class="spoken" role="status">
          {concerned.map(({ name, position }) => `${name}: ${ordinal(position)}`).join(', ')}
        </p>
        <div class="notes">
          <Footnotes league={league} adjustments={league.adjustments} />
        </div>
      </div>
      <WhatIfDock league={league} rounds={rounds} whatIf={whatIf} count={tried.count} onTry={onTry} />
    </div>
  );
}
