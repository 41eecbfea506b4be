import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIMITS } from '../../../core/league/limits';
import type { Import } from '../../../core/league/merge/plan';
import type { Skipped } from '../../../formats/results/reading';
import { filesText } from '../../../i18n/files';
import { app } from '../../../state/app';
import { createImportSession, type ImportOrigin } from '../../../state/league/import-session';
import { bound, Checkbox, Field, Select } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { EarlierChoice, RoundSelect } from '../widgets/choices';
import { MatchList } from '../widgets/match-list';
import { progressOf } from '../widgets/progress';
import { ClubQuestions } from './club-questions';
import { showImported } from './finish-import';
import { ResultsSummary } from './results-summary';
import { ShowMore } from './show-more';
import { SkippedLines } from './skipped-lines';
import { TableSummary } from './table-summary';

interface ImportSheetProps extends Closable {
  readonly source: ReadonlySignal<Import>;
  readonly origin: ImportOrigin;
  /** Called if every line was taken, so that nothing is left to correct. */
  readonly onAllTaken?: () => void;
  readonly skipped?: readonly Skipped[];
  /** What the reader has to say about the file. */
  readonly children: ComponentChildren;
}

/** The preview of a table, results or a log: where it goes, what it changes, and what only the user can say. */
export function ImportSheet({
  origin,
  onAllTaken,
  skipped = [],
  children,
  close,
  ...props
}: ImportSheetProps): VNode {
  const t = filesText().import;
  const session = useMemo(() => createImportSession(app, props.source, origin, t.defaultName), []);
  const [source, plan, own] = [session.source.value, session.plan.value, session.targets.value];
  const { merged } = plan;
  const held = session.target.value?.league ?? null;
  const hasTried = useSignal(false);

  const submit = async (): Promise<void> => {
    hasTried.value = true;
    const imported = await session.submit();
    if (!imported) return;
    showImported(imported);
    if (!merged?.refusals.length && skipped.every(({ reason }) => reason === 'not-a-result')) onAllTaken?.();
  };
  const targets = own.map(({ key, league }) => [key, `${league.name} (${progressOf(league)})`] as const);

  return (
    <Sheet
      wide
      title={t.title[source.kind]}
      close={close}
      onSubmit={submit}
      actions={
        <SheetButtons
          close={close}
          label={t.import}
          error={hasTried.value && merged?.doubt?.answer === null && t.mustSayEarlier}
        />
      }
    >
      {own.length > 0 && (
        <Select<string | null>
          label={t.into}
          value={session.target.value?.key ?? null}
          options={[...targets, [null, t.newLeague]]}
          onChange={session.chooseTarget}
        />
      )}
      {session.asksName() && (
        <Field label={t.leagueName} value={session.name} maxLength={LIMITS.nameLength} />
      )}
      <ClubQuestions
        questions={session.questions.value}
        answers={session.answers}
        showsErrors={hasTried.value}
      />
      {children}
      {merged?.inferredFrom && (
        <RoundSelect
          label={t.inferred}
          league={plan.league}
          value={merged.inferredFrom}
          onChange={bound(session.firstRound).onChange}
        />
      )}
      {merged?.doubt && (
        <section class="notice warning stack">
          <p>{t.doubt}</p>
          <ShowMore items={merged.doubt.matches}>
            {(shown) => <MatchList league={plan.league} matches={shown} />}
          </ShowMore>
          <EarlierChoice value={merged.doubt.answer} onChange={bound(session.earlier).onChange} />
        </section>
      )}
      <SkippedLines
        skipped={skipped}
        refusals={merged?.refusals.filter(({ club = '' }) => !session.isUnanswered(club))}
      />
      {merged?.isOlder && <p class="notice">{t.olderLog}</p>}
      {merged && merged.corrected.length > 0 && (
        <div class="notice warning">
          <Checkbox
            checked={!session.decisions.value.keepsMine}
            onChange={bound(session.replacesMine).onChange}
          >
            {t.replaceMine}
          </Checkbox>
        </div>
      )}
      {source.kind === 'table' ? (
        <TableSummary source={source} held={held} plan={plan} />
      ) : (
        <ResultsSummary held={held} plan={plan} />
      )}
    </Sheet>
  );
}
