import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { matchesAfterWithdrawals } from '../../../core/league/counted-matches';
import { inPlayingOrder, resultsSoFar } from '../../../core/league/form';
import { lastFiveOfAll } from '../../../core/league/last-five';
import { type ClubId, isDecided, type Match } from '../../../core/league/league';
import { usesScorers } from '../../../core/league/scorers/counted';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { lazy } from '../../kit/lazy';
import { leagueHref } from '../../routes';
import { ClubBadge } from '../widgets/badge';
import type { OpenProps } from '../widgets/changes';
import { Footnotes } from '../widgets/footnotes';
import { FormDots } from '../widgets/form-dots';
import { HiddenNote } from '../widgets/hidden-note';
import { MatchList } from '../widgets/match-list';
import { Standings } from '../widgets/standings';

const ClubExtras = lazy(() => import('./outlook/club-extras').then((code) => code.ClubExtras));
const ClubScorers = lazy(() => import('../scorers/scorers-view').then((code) => code.ClubScorers));

export function ClubPage({ open, club }: OpenProps & { readonly club: ClubId }): VNode {
  const t = seasonText();
  const { league } = open;
  const records = useMemo(
    () =>
      (['all', 'home', 'away'] as const).flatMap((venue) => {
        const row = open.tableFor({ venue }).rows.find((candidate) => candidate.club === club);
        return row ? [{ record: { ...row, name: t.venues[venue] }, position: row.position }] : [];
      }),
    [league, club, t],
  );
  const found = league.clubs.find(({ id }) => id === club);
  const [overall] = records;
  if (!found || !overall) {
    return (
      <p class="notice">
        {t.noSuchClub} <a href={leagueHref(undefined, open.link)}>{t.backToTable}</a>
      </p>
    );
  }

  const matches = inPlayingOrder(matchesAfterWithdrawals(league), club);
  const results = matches.filter(isDecided);
  const coming = matches.filter((match) => !isDecided(match));
  const label = ({ round }: Match): string => leagueText().round(round);
  const list = (listed: readonly Match[], none: string): VNode =>
    listed.length > 0 ? (
      <MatchList league={league} matches={listed} label={label} showsWithheld={Boolean(open.own)} />
    ) : (
      <p class="muted">{none}</p>
    );
  return (
    <div class="columns">
      <div class="stack">
        <div class="row club-title">
          <ClubBadge open={open} club={club} />
          <div class="grow">
            <h2>{found.name}</h2>
            <p class="muted">
              {t.place(overall.position, overall.record.points)}{' '}
              {found.withdrawal && `· ${leagueText().table.withdrawn}`}
            </p>
          </div>
          <FormDots form={lastFiveOfAll(resultsSoFar(league)).get(club) ?? []} />
        </div>
        <Standings label={t.record} heading={t.venue} rows={records} />
        <Footnotes
          league={league}
          adjustments={league.adjustments.filter((adjustment) => adjustment.club === club)}
        />
        <ClubExtras open={open} club={club} />
        {usesScorers(league) && <ClubScorers open={open} club={club} />}
        <h3>{t.results}</h3>
        <HiddenNote league={league} />
        {list(results.toReversed(), t.noResults)}
      </div>
      <div class="stack">
        <h3>{t.nextMatches}</h3>
        {list(coming, t.noNextMatches)}
      </div>
    </div>
  );
}
