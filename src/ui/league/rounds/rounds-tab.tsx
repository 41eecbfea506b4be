import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { League, Match } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { type EntryRow, entryRows, unsavedRounds } from '../../../core/league/round-entry';
import {
  freeClubs,
  lastRound,
  outstandingMatches,
  reachedRound,
  roundToEnter,
} from '../../../core/league/rounds';
import { isSeasonOver, standingMatches } from '../../../core/league/standing-matches';
import { computeTable } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { isWide } from '../../kit/screen';
import { redirect } from '../../router';
import { deskFor } from '../desk';
import { LeagueTable } from '../table/league-table';
import type { LeagueView, PageProps, ViewProps } from '../view';
import { draftFor } from './drafts';
import { MatchList } from './match-list';
import { whenOf } from './match-note';
import { Resting } from './resting';
import { RoundForm } from './round-form';
import { RoundPicker } from './round-picker';
import './rounds.css';

const MOST_OUTSTANDING_SHOWN = 60;

/** When the round is played, and how many of its results are in, saved or only typed. */
function notesOn(rows: readonly EntryRow[]): string[] {
  const [first] = rows;
  if (!first) return [];
  const isFilled = ({ goals, saved }: EntryRow): boolean =>
    goals.every(Boolean) || saved?.status === 'both-forfeit';
  return [
    first.saved ? whenOf(first.saved, 'weekday') : '',
    roundsText().progress(rows.filter(isFilled).length, rows.length),
  ].filter(Boolean);
}

/** The secretary starts on the round that needs results; a member, on the latest played. */
function openingRound({ league, access }: LeagueView): number {
  if (access !== 'own') return Math.max(1, reachedRound(league));
  return isSeasonOver(league) ? lastRound(league) : roundToEnter(league);
}

function RoundResults({ league, round }: { readonly league: League; readonly round: number }): VNode {
  const matches = standingMatches(league).filter((match) => match.round === round);
  if (matches.length === 0) return <p class="notice">{roundsText().noMatches}</p>;
  return (
    <>
      <MatchList league={league} matches={matches} />
      <Resting league={league} free={freeClubs(league, matches)} round={round} />
    </>
  );
}

function Outstanding({ view }: ViewProps): VNode | null {
  const t = roundsText();
  const matches = outstandingMatches(view.league);
  if (matches.length === 0) return null;
  const link = ({ round }: Match): VNode => (
    <a class="link-button" href={`${view.base}/rounds?round=${round}`}>
      {leagueText().round(round)}
    </a>
  );
  return (
    <section class="stack">
      <h2>{t.outstanding}</h2>
      <MatchList league={view.league} matches={matches.slice(0, MOST_OUTSTANDING_SHOWN)} label={link} />
    </section>
  );
}

export function RoundsTab({ view, page }: PageProps): VNode {
  const t = roundsText();
  const { league } = view;
  const isOwn = view.access === 'own';
  const typed = isOwn ? draftFor(view.key).matches.value : [];
  const unsaved = unsavedRounds(league, typed);
  // The round must not slip away while it is being worked on, as postponing its last match would make it.
  const [start] = useState(() => openingRound(view));
  const asked = (page.tab === 'rounds' && page.round) || 0;
  const last = Math.min(Math.max(lastRound(league) + Number(isOwn), 1, ...unsaved), LIMITS.rounds);
  const round = Math.min(Number.isInteger(asked) && asked > 0 ? asked : (unsaved[0] ?? start), last);
  const hrefOf = (other: number): string => `${view.base}/rounds?round=${other}`;
  const elsewhere = unsaved.find((other) => other !== round);

  const top = (
    <>
      <RoundPicker
        round={round}
        last={last}
        notes={notesOn(entryRows(league, typed, round))}
        onPick={(picked) => redirect(hrefOf(picked))}
      />
      {elsewhere && (
        <a class="notice warning" href={hrefOf(elsewhere)}>
          {t.unsavedElsewhere(elsewhere)}
        </a>
      )}
      {league.opening && round <= league.opening.round && (
        <p class="notice">{t.covered(league.opening.round)}</p>
      )}
    </>
  );
  const table = useMemo(() => (isWide.value ? computeTable(league) : null), [league, isWide.value]);
  const aside = (
    <div class="stack">
      <Outstanding view={view} />
      {table && <LeagueTable view={view} table={table} />}
    </div>
  );
  if (isOwn) return <RoundForm key={round} desk={deskFor(view.key)} round={round} top={top} aside={aside} />;
  return (
    <div class="columns">
      <div class="stack">
        {top}
        <RoundResults league={league} round={round} />
      </div>
      {aside}
    </div>
  );
}
