import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import {
  type Misfit,
  type TableWarning,
  type WriteProblem,
  writeTableFile,
} from '../../../formats/table-file/write';
import { formatList } from '../../../i18n/format-list';
import { leagueText } from '../../../i18n/league';
import { tableFileText } from '../../../i18n/table-file';
import type { OwnLeague } from '../../../state/league/open-league';
import { SubmitButton } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { openSetup } from '../setup/open-setup';

function misfitText(misfit: Misfit): string {
  const { misfit: t, counters } = tableFileText();
  if (misfit.code === 'name-too-long') return t.tooLong(misfit.club, misfit.most);
  if (misfit.code === 'name-character') return t.character(misfit.club, misfit.character);
  const what = [misfit.club, { ...leagueText().table.long, ...counters }[misfit.role]]
    .filter(Boolean)
    .join(', ');
  return t.number(what, misfit.value, misfit.least, misfit.most);
}

function problemLines(problem: WriteProblem): string[] {
  const t = tableFileText().misfit;
  if (problem.code === 'misfits') return problem.misfits.map(misfitText);
  return [problem.code === 'no-room' ? t.noRoom(problem.slots) : t.damagedSource];
}

function warningText(warning: TableWarning): string {
  const t = tableFileText().warning;
  if (warning.code === 'unknown-figures')
    return t.unknown(formatList(warning.roles.map((role) => leagueText().table.long[role])));
  return warning.code === 'new-records' ? t.newRecords(formatList(warning.clubs)) : t.stale(warning.count);
}

interface NotWrittenProps extends Closable {
  readonly own: OwnLeague | null;
  readonly problem: WriteProblem;
}

function NotWritten({ own, problem, close }: NotWrittenProps): VNode {
  const t = tableFileText();
  const isAboutNames =
    problem.code === 'misfits' && problem.misfits.some(({ code }) => code !== 'number-too-big');
  const editClubs = (): void => {
    close();
    if (own) openSetup(own, 'clubs');
  };
  const actions = own && isAboutNames && <SubmitButton label={t.editClubs} />;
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
  league: League,
  own: OwnLeague | null,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const t = tableFileText();
  const written = writeTableFile(league);
  if (!written.ok) {
    openSheet((close) => <NotWritten own={own} problem={written.problem} close={close} />);
    return null;
  }
  const text = written.value.warnings.map(warningText).join(' ');
  return !text || (await confirm({ title: t.beforeWriting, text, yes: t.writeAnyway }))
    ? written.value.bytes
    : null;
}
