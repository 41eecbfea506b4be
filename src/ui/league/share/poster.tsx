import type { VNode } from 'preact';
import { shareText } from '../../../i18n/share';
import type { OpenProps } from '../widgets/changes';
import { LeagueTable } from '../widgets/league-table';
import { RoundListing } from '../widgets/round-listing';
import { bulletinOf } from './bulletin';
import { makeQr, QrCode } from './qr-code';
import './poster.css';

const SMALLEST_QR_MM = 32;
const QR_SQUARE_MM = 0.5;

/** The page for the notice board. */
export function Poster({ open, address }: OpenProps & { readonly address: string }): VNode {
  const { league, subtitle, table, moves, notes, results, next, updated } = bulletinOf(open);
  const code = makeQr(address);
  return (
    <>
      <header>
        <div>
          <h1>{league.name}</h1>
          <p class="subtitle">{subtitle}</p>
          {code && <p class="muted scan">{shareText().scan}</p>}
        </div>
        {code && <QrCode code={code} width={`${Math.max(SMALLEST_QR_MM, code.size * QR_SQUARE_MM)}mm`} />}
      </header>
      <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
      {notes.length > 0 && <p class="muted">{notes.join('   ')}</p>}
      <div class="rounds">
        {results && <RoundListing league={league} {...results} />}
        {next && <RoundListing league={league} {...next} />}
      </div>
      <footer class="muted">
        {updated} <strong>Salão</strong>
      </footer>
    </>
  );
}
