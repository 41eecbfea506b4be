import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import {
  type Misfit,
  type TableWarning,
  type WriteProblem,
  writeTableFile,
} from '../../../formats/table-file/write';
import { filesText } from '../../../i18n/files';
import { formatList } from '../../../i18n/format';
import { leagueText } from '../../../i18n/league';
import { confirm } from '../../kit/confirm';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { deskFor } from '../desk';
import type { LeagueView, ViewProps } from '../view';

function misfitText(misfit: Misfit): string {
  const { misfit: t, counters } = filesText().tableFile;
  if (misfit.code === 'name-too-long') return t.tooLong(misfit.club, misfit.most);
  if (misfit.code === 'name-character') return t.character(misfit.club, misfit.character);
  const what = [misfit.club, { ...leagueText().table.long, ...counters }[misfit.role]]
    .filter(Boolean)
    .join(', ');
  return t.number(what, misfit.value, misfit.least, misfit.most);
}

function problemLines(problem: WriteProblem): string[] {
  const t = filesText().tableFile.misfit;
  if (problem.code === 'misfits') return problem.misfits.map(misfitText);
  return [problem.code === 'no-room' ? t.noRoom(problem.slots) : t.damagedSource];
}

function warningText(warning: TableWarning): string {
  const t = filesText().tableFile.warning;
  if (warning.code === 'unknown-figures')
    return t.unknown(formatList(warning.roles.map((role) => leagueText().table.long[role])));
  return warning.code === 'new-records' ? t.newRecords(formatList(warning.clubs)) : t.stale(warning.count);
}

function NotWritten({
  view,
  problem,
  close,
}: ViewProps & Closable & { readonly problem: WriteProblem }): VNode {
  const t = filesText().tableFile;
  const isAboutNames =
    problem.code === 'misfits' && problem.misfits.some(({ code }) => code !== 'number-too-big');
  const editClubs = async (): Promise<void> => {
    close();
    (await withTexts(import('../setup/clubs-sheet'))).openClubs(deskFor(view.key));
  };
  const actions = view.access === 'own' && isAboutNames && (
    <button type="submit" class="button primary">
      {t.editClubs}
    </button>
  );
  return (
    <Sheet title={t.notWritten} close={close} onSubmit={editClubs} actions={actions}>
      {problemLines(problem).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>
  );
}

/** The table file's bytes, once the user has heard any warning. Null if it cannot be written, or they back out. */
export async function tableBytes(
  view: LeagueView,
  league: League = view.league,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const t = filesText().tableFile;
  const written = writeTableFile(league);
  if (!written.ok) {
    openSheet((close) => <NotWritten view={view} problem={written.problem} close={close} />);
    return null;
  }
  const text = written.value.warnings.map(warningText).join(' ');
  return !text || (await confirm({ title: t.beforeWriting, text, yes: t.writeAnyway }))
    ? written.value.bytes
    : null;
}
