import { LIMITS } from '../../../core/league/limits';
import type { Unrecognised } from '../../../formats/recognise';
import { READ_LIMITS } from '../../../formats/results/reading';
import { formatNumber } from '../../../i18n/format';
import { readingText } from '../../../i18n/reading';

function limitText(limit: keyof typeof READ_LIMITS | number = 'bytes'): string {
  const t = readingText().problem;
  const most = typeof limit === 'number' ? limit : READ_LIMITS[limit];
  if (limit === 'lines') return t.tooManyLines(formatNumber(most));
  if (limit === 'lineLength') return t.lineTooLong(formatNumber(most));
  return (limit === 'unzippedBytes' ? t.tooLargeUnzipped : t.tooLarge)(formatNumber(most / 1e6));
}

function cause(problem: Unrecognised): string {
  const t = readingText().problem;
  switch (problem.code) {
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
      return limitText('limit' in problem ? problem.limit : undefined);
    case 'mixed-encoding':
      return t.mixedEncoding(problem.line);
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
  if (!('record' in problem)) return cause(problem);
  const place = readingText().problem.atRecord(problem.record) + (problem.club ? ` (${problem.club})` : '');
  return `${cause(problem)} ${place}.`;
}
