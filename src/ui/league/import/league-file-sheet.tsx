import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { League } from '../../../core/league/league';
import { reachedRound } from '../../../core/league/rounds';
import { computeTable } from '../../../core/league/table';
import { filesText } from '../../../i18n/files';
import { formatMoment } from '../../../i18n/format';
import { app } from '../../../state/app';
import {
  createLeagueFileSession,
  type ImportOrigin,
  LEAGUE_FILE_CHOICES,
} from '../../../state/league/import-session';
import { bound, Radios } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { roundHeld } from '../widgets/progress';
import { Standings } from '../widgets/standings';
import { showImported } from './finish-import';

interface LeagueFileSheetProps extends Closable {
  readonly league: League;
  readonly origin: ImportOrigin;
}

export function LeagueFileSheet({ league, origin, close }: LeagueFileSheetProps): VNode {
  const t = filesText().import;
  const words = t.leagueFile;
  const session = useMemo(() => createLeagueFileSession(app, league, origin), []);
  const { held } = session;
  const rows = useMemo(
    () => computeTable(league).rows.map((record) => ({ record, position: record.position })),
    [league],
  );
  const submit = (): Promise<unknown> =>
    session.submit().then((imported) => imported && showImported(imported));
  return (
    <Sheet
      wide
      title={t.title.league}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.import} />}
    >
      <div>
        <h3>{`${league.name} ${league.season}`}</h3>
        <p>{t.holds(league.clubs.length, roundHeld(reachedRound(league)))}</p>
        <p class="muted">{words.changed(formatMoment(league.changedAt))}</p>
      </div>
      {held?.verdict === 'same' && <p class="notice">{words.same}</p>}
      {held && held.verdict !== 'same' && (
        <>
          <p class="notice warning">
            {words[held.verdict](roundHeld(reachedRound(held.league)))}{' '}
            {held.resultsLost > 0 && words.lost(held.resultsLost)}
          </p>
          <Radios
            label={words.question}
            options={LEAGUE_FILE_CHOICES.map((option) => [option, words[option]])}
            {...bound(session.choice)}
          />
        </>
      )}
      <Standings label={t.asRead} rows={rows} />
    </Sheet>
  );
}
