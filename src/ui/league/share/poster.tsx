import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { asMembersSee } from '../../../core/league/scorers/as-members-see';
import { formatMoment } from '../../../i18n/dates';
import { shareText } from '../../../i18n/share';
import type { OpenLeague } from '../../../state/league/open-league';
import { loadForTap } from '../../kit/lazy';
import { printPage } from '../../kit/print-page';
import { makeQr, QrCode } from '../../kit/qr-code';
import type { OpenProps } from '../widgets/changes';
import { LeagueTable } from '../widgets/league-table';
import { RoundListing } from '../widgets/match-list';
import { bulletinOf, subtitleOf } from './bulletin';
import './poster.css';

const SMALLEST_QR_MM = 32;
const QR_SQUARE_MM = 0.5;

function LeaguePoster({ open, league }: OpenProps & { readonly league: League }): VNode {
  const { table, moves } = open;
  const { notes, results, next } = bulletinOf({ league, table, moves });
  return (
    <>
      <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
      {notes.length > 0 && <p class="muted">{notes.join('   ')}</p>}
      <div class="rounds">
        {results && <RoundListing league={league} {...results} />}
        {next && <RoundListing league={league} {...next} />}
      </div>
    </>
  );
}

interface PosterProps extends OpenProps {
  readonly address: string;
  readonly Body: typeof LeaguePoster;
}

/** The page for the notice board. */
function Poster({ open, address, Body }: PosterProps): VNode {
  const league = asMembersSee(open.league);
  const code = makeQr(address);
  return (
    <>
      <header>
        <div>
          <h1>{league.name}</h1>
          <p class="subtitle">{subtitleOf(league)}</p>
          {code && <p class="muted scan">{shareText().scan}</p>}
        </div>
        {code && <QrCode code={code} width={`${Math.max(SMALLEST_QR_MM, code.size * QR_SQUARE_MM)}mm`} />}
      </header>
      <Body open={open} league={league} />
      <footer class="muted">
        {shareText().updated(formatMoment(league.changedAt))} <strong>Salão</strong>
      </footer>
    </>
  );
}

export async function printPoster(open: OpenLeague, address: string): Promise<void> {
  const Body = open.league.cup ? (await loadForTap(import('./cup-poster'))).CupPoster : LeaguePoster;
  printPage(<Poster open={open} address={address} Body={Body} />);
}
