import type { VNode } from 'preact';
import { UNSCHEDULED } from '../../../core/league/league';
import { handoutText } from '../../../i18n/handout';
import { MatchList } from '../rounds/match-list';
import { LeagueTable } from '../table/league-table';
import type { ViewProps } from '../view';
import { type BulletinRound, bulletinOf } from './bulletin';
import { makeQr, QrCode } from './qr-code';
import './poster.css';

const SMALLEST_QR_MM = 32;
const QR_SQUARE_MM = 0.5;

function Round({
  view,
  round: { title, when, matches },
}: ViewProps & { readonly round: BulletinRound }): VNode {
  // The heading says when, and a result needs no ground.
  const listed = matches.map((match) => ({
    ...match,
    ...(when && { date: null, time: null }),
    ...(match.score && UNSCHEDULED),
  }));
  return (
    <section>
      <h2>{title}</h2>
      <p class="muted">{when}</p>
      <MatchList league={view.league} matches={listed} />
    </section>
  );
}

/** The page for the notice board. */
export function Poster({ view, address }: ViewProps & { readonly address: string }): VNode {
  const { league, subtitle, table, moves, notes, results, next, updated } = bulletinOf(view.league);
  const code = makeQr(address);
  return (
    <>
      <header>
        <div>
          <h1>{league.name}</h1>
          <p class="subtitle">{subtitle}</p>
          {code && <p class="muted scan">{handoutText().scan}</p>}
        </div>
        {code && <QrCode code={code} width={`${Math.max(SMALLEST_QR_MM, code.size * QR_SQUARE_MM)}mm`} />}
      </header>
      <LeagueTable view={view} table={table} moves={moves} adjustments={league.adjustments} />
      {notes.length > 0 && <p class="muted">{notes.join('   ')}</p>}
      <div class="rounds">
        {results && <Round view={view} round={results} />}
        {next && <Round view={view} round={next} />}
      </div>
      <footer class="muted">
        {updated} <strong>Salão</strong>
      </footer>
    </>
  );
}
