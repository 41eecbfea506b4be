import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type ClubId, clubNames } from '../../core/league/league';
import type { ListedBoard } from '../../core/scores/listing';
import { formatScore } from '../../i18n/format-score';
import { leagueText } from '../../i18n/league';
import { tvText } from '../../i18n/tv';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import type { OpenLeague } from '../../state/league/open-league';
import { makeQr, QrCode } from '../kit/qr-code';
import { ClubBadge } from '../league/widgets/badge';
import { afterScore, summaryFor } from '../league/widgets/cup-code';
import { FormDots } from '../league/widgets/form-dots';
import { sideScorersText } from '../league/widgets/scorers-text';
import { comingText, progressText, resultText } from '../league/widgets/summary-text';
import { Name } from './name';
import './side-panels.css';

export function ClubPanel({
  team,
  club,
}: {
  readonly team: OpenLeague;
  readonly club: ClubId;
}): VNode | null {
  const today = arcadeOf(app).today.value;
  const { league } = team;
  const summary = summaryFor(league, club, today, team);
  if (!summary) return null;
  const { last, progress, form } = summary;
  const scorers = last && sideScorersText(league, last.match, club);
  return (
    <section class="tv-panel" aria-label={leagueText().summary.ourClub}>
      <h3>{progressText(progress)}</h3>
      {last && (
        <div class="latest">
          <small>{[resultText(last), afterScore(last.match)].filter(Boolean).join(' · ')}</small>
          <FormDots form={form} />
        </div>
      )}
      {(last ? [last.match.home, last.match.away] : [club]).map((id, side) => (
        <p key={id} class="side">
          <ClubBadge open={team} club={id} />
          <Name name={clubNames(league)(id)} />
          <strong>{last?.match.score?.[side]}</strong>
        </p>
      ))}
      {scorers && (
        <p class="tv-scorers">
          <Name name={scorers} />
        </p>
      )}
      <div class="tv-coming">
        {comingText(league, summary, today)
          .slice(-1)
          .map(({ heading, detail }) => (
            <p key={heading}>
              <strong>{heading}</strong> <span>{detail}</span>
            </p>
          ))}
      </div>
    </section>
  );
}

/** Nobody is singled out while the lead is shared. */
export function LeaderPanel({ board }: { readonly board: ListedBoard }): VNode | null {
  const [first, second] = board.rows;
  if (!first || second?.rank === first.rank) return null;
  return (
    <div class="tv-panel leader">
      <Trophy />
      <small>{tvText().leader}</small>
      <h3>{first.name}</h3>
      <strong>{formatScore(first.score, board.keeps)}</strong>
    </div>
  );
}

export function AddressPanel({ address }: { readonly address: string }): VNode | null {
  const code = useMemo(() => makeQr(address), [address]);
  return (
    code && (
      <div class="tv-address">
        <QrCode code={code} />
        <p>
          <strong>{tvText().scan}</strong>{' '}
          <small>{address.replace(/^https?:\/\/|\/$/g, '').replace(/[./]/g, '\u200b$&')}</small>
        </p>
      </div>
    )
  );
}
