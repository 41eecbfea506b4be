import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clubsWithTooMany } from '../../../core/league/brought-forward';
import { matchesInRound } from '../../../core/league/counted-matches';
import { entryRows } from '../../../core/league/entry/round-entry';
import { clubNames, type Match } from '../../../core/league/league';
import { outstandingMatches } from '../../../core/league/next-round';
import { usualWhen } from '../../../core/league/round-dates';
import { freeClubs } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { app } from '../../../state/app';
import { roundsOnScreen, usualRound } from '../../../state/league/entry/round-typing';
import { followedClub } from '../../../state/league/following';
import { isWide } from '../../kit/screen';
import { redirect } from '../../router';
import { leagueHref } from '../../routes';
import { ScheduleButton } from '../share/schedule-button';
import type { OpenProps, PageProps } from '../widgets/changes';
import { LeagueTable } from '../widgets/league-table';
import { MatchList } from '../widgets/match-list';
import { Resting } from './pairing-picker';
import { RoundForm } from './round-form';
import { notesOn, RoundPicker } from './round-picker';

const MOST_OUTSTANDING_SHOWN = 60;

function RoundResults({ open, round }: OpenProps & { readonly round: number }): VNode {
  const { league } = open;
  const matches = matchesInRound(league, round);
  if (matches.length === 0) return <p class="notice">{roundsText().noMatches}</p>;
  return (
    <>
      <MatchList
        league={league}
        matches={matches}
        heading={usualWhen(matches)}
        ours={followedClub(app, open)}
      />
      <Resting league={league} free={freeClubs(league, matches, round)} round={round} />
    </>
  );
}

function Outstanding({ open }: OpenProps): VNode | null {
  const t = roundsText();
  const matches = outstandingMatches(open.league);
  if (matches.length === 0) return null;
  const link = ({ round, home }: Match): VNode => (
    <a class="link-button" href={leagueHref({ tab: 'rounds', round, home }, open.link)}>
      {leagueText().round(round)}
    </a>
  );
  return (
    <section class="stack">
      <h2>{t.outstanding}</h2>
      <MatchList
        league={open.league}
        matches={matches.slice(0, MOST_OUTSTANDING_SHOWN)}
        label={link}
        ours={followedClub(app, open)}
      />
    </section>
  );
}

export function RoundsTab({ open, page }: PageProps): VNode {
  const t = roundsText();
  const { league, own } = open;
  // The round must not slip away while it is being worked on, as postponing its last match would make it.
  const [usual] = useState(() => usualRound(open));
  const { round, last, unsaved } = roundsOnScreen(open, usual, page.tab === 'rounds' ? page.round : 0);
  const rounds = useMemo(() => Array.from({ length: last }, (_, index) => index + 1), [last]);
  const tooMany = useMemo(() => (own ? clubsWithTooMany(league) : []), [own, league]);
  const hrefOf = (other: number): string => leagueHref({ tab: 'rounds', round: other }, open.link);

  const top = (
    <>
      <RoundPicker
        round={round}
        rounds={rounds}
        notes={notesOn(league, entryRows(league, own?.draft.matches.value ?? [], round))}
        onPick={(picked) => redirect(hrefOf(picked))}
      />
      <ScheduleButton open={open} />
      {unsaved && (
        <a class="notice warning" href={hrefOf(unsaved)}>
          {t.unsavedElsewhere(unsaved)}
        </a>
      )}
      {league.opening && round <= league.opening.round && (
        <p class="notice">{t.covered(league.opening.round)}</p>
      )}
      {tooMany.length > 0 && (
        <p class="notice warning">{t.tooMany(tooMany.map(clubNames(league)).join(', '))}</p>
      )}
    </>
  );
  const aside = (
    <div class="stack">
      <Outstanding open={open} />
      {isWide.value && <LeagueTable open={open} table={open.table} />}
    </div>
  );
  const home = page.tab === 'rounds' ? page.home : undefined;
  if (own) return <RoundForm own={own} round={round} home={home} top={top} aside={aside} />;
  return (
    <div class="columns">
      <div class="stack">
        {top}
        <RoundResults open={open} round={round} />
      </div>
      {aside}
    </div>
  );
}
