import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formIn, inPlayingOrder } from '../../../core/league/history';
import { type ClubId, isDecided, type Match } from '../../../core/league/league';
import { standingMatches } from '../../../core/league/standing-matches';
import { computeTable } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { lazy } from '../../kit/lazy';
import { MatchList } from '../rounds/match-list';
import { Footnotes } from '../table/footnotes';
import { Standings } from '../table/standings';
import type { ViewProps } from '../view';
import { FormDots } from './form-dots';
import { HiddenNote } from './hidden-note';

const ClubExtras = lazy(async () => (await import('../outlook/club-extras')).ClubExtras);

export function ClubPage({ view, club }: ViewProps & { readonly club: ClubId }): VNode {
  const t = seasonText();
  const { league } = view;
  const records = useMemo(
    () =>
      (['all', 'home', 'away'] as const).flatMap((venue) => {
        const row = computeTable(league, { venue }).rows.find((candidate) => candidate.club === club);
        return row ? [{ record: { ...row, name: t.venues[venue] }, position: row.position }] : [];
      }),
    [league, club, t],
  );
  const own = league.clubs.find(({ id }) => id === club);
  const [overall] = records;
  if (!own || !overall) {
    return (
      <p class="notice">
        {t.noSuchClub} <a href={view.base}>{t.backToTable}</a>
      </p>
    );
  }

  const matches = inPlayingOrder(standingMatches(league), club);
  const results = matches.filter(isDecided);
  const coming = matches.filter((match) => !isDecided(match));
  const label = ({ round }: Match): string => leagueText().round(round);
  return (
    <div class="columns">
      <div class="stack">
        <div class="row">
          <div class="grow">
            <h2>{own.name}</h2>
            <p class="muted">
              {t.place(overall.position, overall.record.points)}{' '}
              {own.withdrawal && `· ${leagueText().table.withdrawn}`}
            </p>
          </div>
          <FormDots form={results.slice(-5).map((match) => formIn(match, club))} />
        </div>
        <Standings label={t.record} heading={t.venue} rows={records} />
        <Footnotes
          league={league}
          adjustments={league.adjustments.filter((adjustment) => adjustment.club === club)}
        />
        <ClubExtras view={view} club={club} />
        <h3>{t.results}</h3>
        <HiddenNote league={league} />
        {results.length > 0 ? (
          <MatchList league={league} matches={results.toReversed()} label={label} />
        ) : (
          <p class="muted">{t.noResults}</p>
        )}
      </div>
      <div class="stack">
        <h3>{t.nextMatches}</h3>
        {coming.length > 0 ? (
          <MatchList league={league} matches={coming} label={label} />
        ) : (
          <p class="muted">{t.noNextMatches}</p>
        )}
      </div>
    </div>
  );
}
