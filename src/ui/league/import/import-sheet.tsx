import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isDecided, type League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import type { Earlier } from '../../../core/league/merge/earlier-results';
import type { ClubAnswer } from '../../../core/league/merge/match-clubs';
import {
  type Decisions,
  type Import,
  likelyTarget,
  planImport,
  questionsFor,
} from '../../../core/league/merge/plan';
import type { TableSource } from '../../../core/league/table-layout';
import { tidyName } from '../../../core/names';
import type { Skipped } from '../../../formats/results/reading';
import { filesText } from '../../../i18n/files';
import { Checkbox, Field, Select } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { shelf } from '../models';
import { progressOf } from '../progress';
import { draftFor } from '../rounds/drafts';
import { EarlierChoice } from '../rounds/earlier-choice';
import { MatchList } from '../rounds/match-list';
import { RoundSelect } from '../rounds/round-select';
import { chosenView } from '../view';
import { ClubQuestions } from './club-questions';
import { finishImport, type Origin } from './finish-import';
import { ResultsSummary } from './results-summary';
import { ShowMore } from './show-more';
import { SkippedLines } from './skipped-lines';
import { TableSummary } from './table-summary';

interface ImportSheetProps extends Closable {
  readonly source: Import;
  readonly origin: Origin;
  readonly skipped?: readonly Skipped[];
  /** What the reader has to say about the file. */
  readonly children: ComponentChildren;
}

function titleOf(source: Import): string {
  if (source.kind === 'log') return source.league.name;
  return ((source.kind === 'table' ? source.table.title : source.results.title) ?? '').slice(
    0,
    LIMITS.nameLength,
  );
}

/** The preview of a table, results or a log: where it goes, what it changes, and what only the user can say. */
export function ImportSheet({ source, origin, skipped = [], children, close }: ImportSheetProps): VNode {
  const t = filesText().import;
  const shownKey = chosenView()?.key;
  const own = shelf.leagues.value
    .filter(({ role }) => role === 'own')
    .sort((a, b) => Number(b.key === shownKey) - Number(a.key === shownKey));
  const id = useMemo(shelf.newId, []);
  const targetKey = useSignal(useMemo(() => likelyTarget(source, own)?.key ?? null, []));
  const target = own.find(({ key }) => key === targetKey.value);
  const name = useSignal(titleOf(source) || t.defaultName);
  const given = useSignal<ReadonlyMap<string, ClubAnswer>>(new Map());
  const earlier = useSignal<Earlier | null>(null);
  const firstRound = useSignal(origin.round ?? null);
  const keepsMine = useSignal<boolean | null>(null);
  const hasTried = useSignal(false);

  const held = target?.league ?? null;
  const questions = useMemo(() => questionsFor(source, held), [source, held]);
  const { decisions, plan } = useMemo(() => {
    const answers = new Map(
      questions.map((question) => [question.name, given.value.get(question.name) ?? 'skip']),
    );
    const asked: Decisions = { id, name: '', answers, earlier: earlier.value, firstRound: firstRound.value };
    const taking = planImport(source, held, asked);
    // An older log is more likely to lack a correction than to bring one.
    const decisions = { ...asked, keepsMine: keepsMine.value ?? taking.merged?.isOlder ?? false };
    return { decisions, plan: decisions.keepsMine ? planImport(source, held, decisions) : taking };
  }, [id, source, held, questions, given.value, earlier.value, firstRound.value, keepsMine.value]);
  const { merged } = plan;
  const isOpen = (club: string): boolean =>
    questions.some((question) => question.name === club) && !given.value.has(club);
  const isUnanswered = merged?.doubt?.answer === null;
  const asksName = plan.isNew && plan.comparison?.verdict !== 'zeros';

  const submit = async (): Promise<void> => {
    hasTried.value = true;
    if (isUnanswered || questions.some((question) => isOpen(question.name))) return;
    const add = asksName ? { ...plan.league, name: tidyName(name.value) || t.defaultName } : plan.league;
    // The plan is made again on the stored league, in case another tab has just changed it.
    const edit = (league: League): League => {
      const latest = league === held ? plan : planImport(source, league, decisions);
      return latest.isNew ? league : latest.league;
    };
    // A file can be replaced in place only by one that its program can read.
    const layoutOf = (table?: TableSource | null): string => JSON.stringify(table?.layout);
    const isBinary =
      source.kind === 'table' &&
      source.source !== undefined &&
      layoutOf(source.source) === layoutOf(plan.league.tableSource);
    const landing = target && !plan.isNew ? { key: target.key, edit } : { add };
    const isDone = await finishImport(landing, origin, isBinary ? 'table' : undefined);
    const isWhole = !merged?.refusals.length && skipped.every(({ reason }) => reason === 'not-a-result');
    // Boxes typed or left blank earlier must not be saved over the results that have just come in.
    const taken = merged
      ? [...merged.added, ...merged.corrected.map(({ after }) => after)].filter(isDecided)
      : [];
    if (isDone && target && taken.length > 0) await draftFor(target.key).forget(taken);
    if (isDone && isWhole) origin.onAllTaken?.();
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
          error={hasTried.value && isUnanswered && t.mustSayEarlier}
        />
      }
    >
      {own.length > 0 && (
        <Select<string | null>
          label={t.into}
          value={targetKey.value}
          options={[...targets, [null, t.newLeague]]}
          onChange={(key) => {
            targetKey.value = key;
            given.value = new Map();
          }}
        />
      )}
      {asksName && <Field label={t.leagueName} value={name} maxLength={LIMITS.nameLength} />}
      <ClubQuestions questions={questions} answers={given} showsErrors={hasTried.value} />
      {children}
      {merged?.inferredFrom && (
        <RoundSelect
          label={t.inferred}
          league={plan.league}
          value={merged.inferredFrom}
          onChange={(round) => {
            firstRound.value = round;
          }}
        />
      )}
      {merged?.doubt && (
        <section class="notice warning stack">
          <p>{t.doubt}</p>
          <ShowMore items={merged.doubt.matches}>
            {(shown) => <MatchList league={plan.league} matches={shown} />}
          </ShowMore>
          <EarlierChoice
            value={merged.doubt.answer}
            onChange={(choice) => {
              earlier.value = choice;
            }}
          />
        </section>
      )}
      <SkippedLines skipped={skipped} refusals={merged?.refusals.filter(({ club = '' }) => !isOpen(club))} />
      {merged?.isOlder && <p class="notice">{t.olderLog}</p>}
      {merged && merged.corrected.length > 0 && (
        <div class="notice warning">
          <Checkbox
            checked={!decisions.keepsMine}
            onChange={(replaces) => {
              keepsMine.value = !replaces;
            }}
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
