import type { VNode } from 'preact';
import type { Refusal } from '../../../core/league/reconcile/results/incoming';
import type { Skipped } from '../../../formats/results/reading';
import { filesText } from '../../../i18n/files';
import { scoreOf } from '../widgets/match-note';
import { ShowMore } from './show-more';

interface SkippedLinesProps {
  readonly skipped: readonly Skipped[];
  readonly refusals?: readonly Refusal[];
}

export function SkippedLines({ skipped, refusals = [] }: SkippedLinesProps): VNode | null {
  const t = filesText().import;
  const lines = [
    ...skipped.map((line) => ({ ...line, club: undefined })),
    ...refusals.map(({ listed, reason, club }) => ({
      line: listed.line,
      text: `${listed.home} ${scoreOf(listed)} ${listed.away}`,
      reason,
      club,
    })),
  ].sort((a, b) => a.line - b.line);
  if (lines.length === 0) return null;
  // A greeting needs no attention; a result that was left out does.
  const matters = lines.some(({ reason }) => reason !== 'not-a-result');
  return (
    <details class={matters ? 'notice warning' : 'notice'} open={matters || lines.length <= 3}>
      <summary>{t.skipped(lines.length)}</summary>
      <ShowMore items={lines}>
        {(shown) => (
          <ul class="stack plain-list">
            {shown.map(({ line, text, reason, club }, index) => (
              <li key={index}>
                <q>{text}</q>
                <p class="muted">
                  {[line > 0 && `${t.line(line)}:`, club, t.reason[reason]].filter(Boolean).join(' ')}
                </p>
              </li>
            ))}
          </ul>
        )}
      </ShowMore>
    </details>
  );
}
