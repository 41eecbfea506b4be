import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isDecided, type League } from '../../../core/league/league';
import { compareLeagues, hasSameTable } from '../../../core/league/merge/compare-leagues';
import { reachedRound } from '../../../core/league/rounds';
import { computeTable } from '../../../core/league/table';
import { filesText } from '../../../i18n/files';
import { formatMoment } from '../../../i18n/format';
import { bound, Radios } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { shelf } from '../models';
import { roundHeld } from '../progress';
import { draftFor } from '../rounds/drafts';
import { Standings } from '../table/standings';
import { finishImport, type Origin } from './finish-import';

const CHOICES = ['mine', 'replace', 'both'] as const;

interface LeagueFileSheetProps extends Closable {
  readonly league: League;
  readonly origin: Origin;
}

export function LeagueFileSheet({ league, origin, close }: LeagueFileSheetProps): VNode {
  const t = filesText().import;
  const words = t.leagueFile;
  const own = shelf.leagues.value.filter(({ role }) => role === 'own');
  const held = useMemo(
    () =>
      own.find((kept) => kept.league.id === league.id) ??
      own.find((kept) => hasSameTable(kept.league, league)),
    [league, shelf.leagues.value],
  );
  const comparison = useMemo(() => held && compareLeagues(held.league, league), [held, league]);
  const rows = useMemo(
    () => computeTable(league).rows.map((record) => ({ record, position: record.position })),
    [league],
  );
  const safestChoice = comparison?.resultsLost ? 'both' : 'replace';
  const choice = useSignal<(typeof CHOICES)[number]>(
    comparison?.verdict === 'newer' || comparison?.verdict === 'twin' ? safestChoice : 'mine',
  );

  const submit = async (): Promise<void> => {
    if (!held) await finishImport({ add: league }, origin, 'league');
    else if (choice.value === 'both')
      await finishImport({ add: { ...league, id: shelf.newId() } }, origin, 'league');
    else {
      const replaces = choice.value === 'replace';
      const edit = (mine: League): League => (replaces ? league : mine);
      // Replacing a file in place must not erase what only it holds.
      const linked =
        replaces || comparison?.verdict === 'same' || comparison?.verdict === 'older' ? 'league' : undefined;
      if (!(await finishImport({ key: held.key, edit }, origin, linked)) || !replaces) return;
      await shelf.markSaved(held.key, league);
      await draftFor(held.key).forget(league.matches.filter(isDecided));
    }
  };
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
      {comparison?.verdict === 'same' && <p class="notice">{words.same}</p>}
      {held && comparison && comparison.verdict !== 'same' && (
        <>
          <p class="notice warning">
            {words[comparison.verdict](roundHeld(reachedRound(held.league)))}{' '}
            {comparison.resultsLost > 0 && words.lost(comparison.resultsLost)}
          </p>
          <Radios
            label={words.question}
            options={CHOICES.map((option) => [option, words[option]])}
            {...bound(choice)}
          />
        </>
      )}
      <Standings label={t.asRead} rows={rows} />
    </Sheet>
  );
}
