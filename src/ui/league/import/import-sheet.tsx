import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isLarge, LIMITS } from '../../../core/league/limits';
import type { Reconciled } from '../../../core/league/reconcile/reconcile';
import type { Import } from '../../../core/league/reconcile/source';
import { computeTable } from '../../../core/league/table';
import type { Skipped } from '../../../formats/results/reading';
import { importText } from '../../../i18n/import';
import { app } from '../../../state/app';
import type { AssociationImport } from '../../../state/league/import/association-import';
import { finishImport } from '../../../state/league/import/finish-import';
import { createImportSession, type ImportOrigin } from '../../../state/league/import/import-session';
import { openLeague } from '../../../state/league/open-league';
import { bound, Checkbox, Field, Select } from '../../kit/fields';
import { lazy } from '../../kit/lazy';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { offerUndo, showLeague } from '../widgets/changes';
import { RoundSelect } from '../widgets/choices';
import { Footnotes } from '../widgets/footnotes';
import { howFar, progressOf } from '../widgets/progress';
import { Standings } from '../widgets/standings';
import { ClubQuestions } from './club-questions';
import { Differences } from './differences';
import { LeftOutParts } from './left-out';
import { OfficialCheck } from './official-check';
import { SkippedLines } from './skipped-lines';
import { TableNotes } from './table-notes';

interface ImportSheetProps extends Closable {
  readonly source: ReadonlySignal<Import>;
  readonly origin: ImportOrigin;
  /** Called if every line was taken, so that nothing is left to correct. */
  readonly onAllTaken?: () => void;
  /** What came beside the league. */
  readonly association?: AssociationImport;
  readonly skipped?: readonly Skipped[];
  /** The choice of one part of the source, which comes before all else. */
  readonly part?: ComponentChildren;
  readonly onMend?: (line: Skipped) => void;
  /** The way to correct a match that was read, which follows what it would change. */
  readonly mending?: ComponentChildren;
  /** What the reader has to say about the file. */
  readonly children?: ComponentChildren;
}

const CupPreview = lazy(() => import('./cup-preview').then((code) => code.CupPreview));

function TableToFollow({ reconciled: { league, onlyMine } }: { readonly reconciled: Reconciled }): VNode {
  const t = importText();
  const rows = computeTable(league).rows.map((record) => ({
    record,
    position: record.position,
    class: record.club === league.ourClub ? 'ours' : undefined,
  }));
  return (
    <section class="stack">
      <h3>{t.tableToFollow}</h3>
      <Standings label={t.tableToFollow} rows={rows} />
      <Footnotes league={league} adjustments={league.adjustments} />
      {onlyMine > 0 && <p class="muted">{t.onlyMine(onlyMine)}</p>}
    </section>
  );
}

/** The preview of whatever arrived: where it goes, what it changes, and the table that would follow. */
export function ImportSheet({
  source,
  origin,
  onAllTaken,
  association,
  skipped = [],
  part,
  onMend,
  mending,
  children,
  close,
}: ImportSheetProps): VNode {
  const t = importText();
  const session = useMemo(() => createImportSession(app, source, origin, t.defaultName), []);
  const { review, naming } = session;
  const [given, reconciled, targets] = [naming.source.value, review.reconciled.value, session.targets.value];
  const { league, isNew, differences, list, official } = reconciled;
  const unanswered = naming.unanswered();
  const isNamed = unanswered.length === 0;
  const untidy = naming.untidy.value;
  const hasUnsureSides =
    given.kind === 'results' && given.results.matches.some(({ sidesUnsure }) => sidesUnsure);
  const hasTried = useSignal(false);
  const obstacle = hasTried.value && review.obstacle();

  const submit = async (): Promise<void> => {
    hasTried.value = true;
    const isAllTaken = session.takesEveryLine(skipped);
    const imported = await session.submit();
    if (!imported) return;
    const undo = await finishImport(app, imported, association);
    showLeague(imported.key);
    offerUndo(undo ? t.imported(howFar(openLeague(app, imported.key).league)) : t.nothingChanged, undo);
    if (isAllTaken) onAllTaken?.();
  };

  return (
    <Sheet
      wide
      title={t.title[given.kind]}
      close={close}
      onSubmit={submit}
      isSlow={isLarge(league)}
      actions={<SheetButtons close={close} label={t.import} error={obstacle && t.obstacle[obstacle]} />}
    >
      {part}
      {targets.length > 0 && (
        <Select<string | null>
          label={t.into}
          value={session.target.value?.key ?? null}
          options={[
            ...targets.map((kept) => [kept.key, `${kept.league.name} (${progressOf(kept.league)})`] as const),
            [null, t.newLeague],
          ]}
          onChange={session.chooseTarget}
        />
      )}
      {session.asksName() && (
        <Field label={t.leagueName} value={session.name} maxLength={LIMITS.nameLength} />
      )}
      {isNew && !session.asksName() && <h3>{`${league.name} ${league.season}`}</h3>}
      {untidy && (
        <Checkbox checked={naming.tidies.value} onChange={bound(naming.tidies).onChange}>
          {t.tidy(...untidy)}
        </Checkbox>
      )}
      <ClubQuestions naming={naming} showsErrors={hasTried.value} />
      {official && isNamed && (
        <OfficialCheck check={official} league={league} onAdopt={bound(session.adoptsOfficial).onChange} />
      )}
      <SkippedLines
        skipped={skipped}
        onMend={onMend}
        refusals={list?.refusals.filter(({ club }) => !unanswered.some(({ name }) => name === club))}
      />
      <LeftOutParts parts={list?.leftOut} />
      {hasUnsureSides && <p class="notice">{t.sidesUnsure}</p>}
      {children}
      {given.kind === 'table' && <TableNotes source={given} reconciled={reconciled} />}
      {given.kind !== 'table' && isNew && <p>{t.holds(league.clubs.length, howFar(league))}</p>}
      {given.kind !== 'table' &&
        !isNew &&
        isNamed &&
        differences.length === 0 &&
        !official?.isAdopted &&
        !official?.isOtherSeason && <p class="notice">{t.nothingNew}</p>}
      {'league' in given &&
        differences.some(({ verdict }) => verdict === 'changes' || verdict === 'undoes') && (
          <p class="muted">{reconciled.isOlder ? t.older : t.noAge}</p>
        )}
      {!isNew && differences.length > 0 && (
        <h3>{t.changes[given.kind === 'link' ? 'link' : origin.opened ? 'file' : 'text']}</h3>
      )}
      <Differences review={review} hasTried={hasTried.value} />
      {list?.inferredFrom && (
        <RoundSelect
          label={t.inferred}
          league={league}
          value={list.inferredFrom}
          onChange={bound(session.firstRound).onChange}
        />
      )}
      {mending}
      {league.cup ? <CupPreview reconciled={reconciled} /> : <TableToFollow reconciled={reconciled} />}
    </Sheet>
  );
}
