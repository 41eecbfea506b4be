import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MOST_MATCHES, ROUNDS_NEEDED } from '../../../../core/league/chances/chances';
import { remainingMatches } from '../../../../core/league/counted-matches';
import type { TypedMatch } from '../../../../core/league/entry/round-entry';
import { involves, type Pairing } from '../../../../core/league/league';
import { placesGained } from '../../../../core/league/movement';
import { byRound } from '../../../../core/league/rounds';
import { computeTable } from '../../../../core/league/table';
import { ordinal } from '../../../../i18n/figures';
import { formatNumber } from '../../../../i18n/format';
import { seasonText } from '../../../../i18n/season';
import { app } from '../../../../state/app';
import { followedClub } from '../../../../state/league/following';
import { applyTries, whatIfOf } from '../../../../state/league/what-if';
import { toast } from '../../../kit/overlays';
import { isWide } from '../../../kit/screen';
import { leagueHref } from '../../../routes';
import type { PageProps } from '../../widgets/changes';
import { Footnotes } from '../../widgets/footnotes';
import { LeagueTable } from '../../widgets/league-table';
import { MissingFixtures } from './missing-fixtures';
import { OurOutlook } from './our-outlook';
import { OutlookNotes } from './outlook-notes';
import { OutlookTable } from './outlook-table';
import { outlookText } from './outlook-text';
import { isProved, RangeKey } from './range-bar';
import { useAim } from './use-aim';
import { useMovingRows } from './use-moving-rows';
import { type OutlookShown, useOutlook } from './use-outlook';
import { WhatIfDock } from './what-if-dock';
import './outlook.css';

function aboutChances({ whyNot, chances }: OutlookShown): string {
  const t = seasonText().outlook;
  if (!whyNot) return chances ? t.estimate : t.estimating;
  if (whyNot === 'too-early') return t.noChances[whyNot](ROUNDS_NEEDED);
  if (whyNot === 'too-large') return t.noChances[whyNot](formatNumber(MOST_MATCHES));
  return whyNot === 'season-over' ? '' : t.noChances[whyNot];
}

/** Chances, ranges and badges, for the league as it stands or as the tried results would leave it. */
export function OutlookView({ open, page }: PageProps): VNode {
  const t = outlookText(open.league);
  const rounds = useMemo(() => byRound(remainingMatches(open.league)), [open.league]);
  // Tries count only while they are on show, so that they never pass for real results.
  const isTrying = rounds.size > 0 && (isWide.value || (page.tab === 'season' && page.view === 'what-if'));
  useLayoutEffect(() => {
    // On a phone, a message's Undo would lie over the strip of matches.
    if (isTrying && !isWide.peek()) toast.value = null;
  }, [isTrying]);
  const whatIf = whatIfOf(open);
  const tries = isTrying ? whatIf.tries.value : null;
  const ourClub = followedClub(app, open);
  const followed = useMemo(() => ({ ...open.league, ourClub }), [open.league, ourClub]);
  const { league, count } = useMemo(() => applyTries(followed, tries ?? new Map()), [followed, tries]);
  const table = useMemo(() => (count > 0 ? computeTable(league) : open.table), [league]);
  const moves = placesGained(open.table, table);
  const outlook = useOutlook(followed, league);
  const [aim, aimChooser] = useAim(league, outlook);

  const [latest, setLatest] = useState<Pairing | null>(null);
  const tableBox = useRef<HTMLDivElement>(null);
  const concerned = table.rows.filter(({ club }) => latest && involves(latest, club));
  useMovingRows(
    tableBox,
    latest,
    concerned.map((row) => table.rows.indexOf(row)),
  );
  const onTry = (typed: TypedMatch): void => {
    whatIf.set(typed);
    setLatest(typed);
  };

  const ours = table.rows.find(({ club }) => club === league.ourClub);
  const title = aim ? t.who[aim.kind] : rounds.size > 0 ? t.title : t.finalTitle;
  const hrefOf = (view: 'outlook' | 'what-if'): string => leagueHref({ tab: 'season', view }, open.link);
  return (
    <div class={isTrying ? 'outlook trying' : 'outlook'} data-awaited={outlook.awaited}>
      {outlook.hasFixtures && ours && (
        <OurOutlook league={league} association={open.association} row={ours} outlook={outlook} aim={aim} />
      )}
      <div class="stack">
        {outlook.hasFixtures && (
          <>
            {aimChooser}
            <div class="outlook-head">
              <h2>{title}</h2>
              <p class="muted">{aboutChances(outlook)}</p>
            </div>
            {!aim && rounds.size > 0 && <RangeKey league={league} hasShares={!outlook.whyNot} />}
          </>
        )}
        {isTrying && (
          <p class={count > 0 ? 'notice warning' : 'notice'}>
            {count > 0 ? t.whatIf.supposing(count) : t.whatIf.intro}
          </p>
        )}
        <div ref={tableBox} class="tried-table">
          {outlook.hasFixtures ? (
            <OutlookTable label={title} {...{ open, league, table, moves, outlook, aim }} />
          ) : (
            isTrying && (
              <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
            )
          )}
        </div>
        <p class="spoken" role="status">
          {concerned.map(({ name, position }) => `${name}: ${ordinal(position)}`).join(', ')}
        </p>
        {(outlook.hasFixtures || isTrying) && (
          <div class="notes">
            {!aim && ![...(outlook.ranges?.values() ?? [])].every(isProved) && (
              <p class="muted">{t.unproved}</p>
            )}
            <Footnotes league={league} adjustments={league.adjustments} />
            {outlook.hasFixtures && <OutlookNotes open={open} outlook={outlook} />}
          </div>
        )}
        {!outlook.hasFixtures && <MissingFixtures open={open} />}
      </div>
      {isTrying && (
        <WhatIfDock
          {...{ rounds, whatIf, count, onTry }}
          league={followed}
          closeHref={isWide.value ? null : hrefOf('outlook')}
        />
      )}
      {!isTrying && rounds.size > 0 && (
        <div class="actions">
          <a class="button primary" href={hrefOf('what-if')}>
            {t.whatIf.open}
          </a>
        </div>
      )}
    </div>
  );
}
