import { LIMITS } from '../../../core/league/limits';
import type { Unrecognised } from '../../../formats/recognise';
import { filesText } from '../../../i18n/files';
import { formatNumber } from '../../../i18n/format';

function cause(code: Unrecognised['code']): string {
  const t = filesText().import.problem;
  switch (code) {
    case 'empty':
      return t.empty;
    case 'unrelated':
    case 'not-a-table':
    case 'not-text':
      return t.unrelated;
    case 'truncated':
    case 'log-cut-short':
      return t.truncated;
    case 'corrupt':
    case 'damaged':
      return t.corrupt;
    case 'newer':
    case 'newer-log':
      return t.newer;
    case 'too-large':
      return t.tooLarge(LIMITS.fileBytes / 1e6);
    case 'too-many-clubs':
      return t.tooManyClubs(LIMITS.clubs);
    case 'too-many-matches':
      return t.tooManyMatches(formatNumber(LIMITS.matches));
    case 'duplicate-club':
      return t.duplicate;
    case 'old-spreadsheet':
      return t.oldSpreadsheet;
    case 'nothing-found':
      return t.nothingFound;
  }
}

/** Why a file was not read, and where in it. */
export function problemText(problem: Unrecognised): string {
  if (!('record' in problem)) return cause(problem.code);
  const place =
    filesText().import.problem.atRecord(problem.record) + (problem.club ? ` (${problem.club})` : '');
  return `${cause(problem.code)} ${place}.`;
}
