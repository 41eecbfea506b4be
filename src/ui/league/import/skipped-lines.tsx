import type { VNode } from 'preact';
import type { Refusal } from '../../../core/league/reconcile/results/incoming';
import type { Skipped } from '../../../formats/results/reading';
import { importText } from '../../../i18n/import';
import { readingText } from '../../../i18n/reading';
import { LinkButton } from '../../kit/buttons';
import { scoreOf } from '../widgets/match-note';
import { ShowMore } from './show-more';

interface SkippedLinesProps {
  readonly skipped: readonly Skipped[];
  readonly refusals?: readonly Refusal[];
  readonly onMend?: (line: Skipped) => void;
}

interface Line {
  readonly line: number;
  readonly text: string;
  readonly reason: Skipped['reason'] | Refusal['reason'];
  readonly club?: string;
  readonly mend?: () => void;
}

function Lines({ lines }: { readonly lines: readonly Line[] }): VNode {
  const t = importText();
  return (
    <ShowMore items={lines}>
      {(shown) => (
        <ul class="stack plain-list">
          {shown.map(({ line, text, reason, club, mend }, index) => (
            <li key={index}>
              <q>{text}</q>
              <p class="muted">
                {[line > 0 && `${t.line(line)}:`, club, readingText().reason[reason]]
                  .filter(Boolean)
                  .join(' ')}
              </p>
              {mend && (
                <LinkButton
                  label={readingText().mend.open}
                  aria-label={`${readingText().mend.open}: ${text}`}
                  onClick={mend}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </ShowMore>
  );
}

/** A line that may have held a result is a warning in plain view. Greetings and menus are folded away. */
export function SkippedLines({ skipped, refusals = [], onMend }: SkippedLinesProps): VNode {
  const t = importText();
  const lines: Line[] = [
    ...skipped.map((line) => ({
      ...line,
      mend: onMend && line.reason !== 'bad-figure' ? () => onMend(line) : undefined,
    })),
    ...refusals.map(({ listed, reason, club }) => ({
      line: listed.line,
      text: `${listed.home} ${scoreOf(listed)} ${listed.away}`,
      reason,
      club,
    })),
  ].sort((a, b) => a.line - b.line);
  const warnings = lines.filter(({ reason }) => reason !== 'not-a-result');
  const others = lines.filter(({ reason }) => reason === 'not-a-result');
  return (
    <>
      {warnings.length > 0 && (
        <section class="notice warning stack">
          <h3>{t.skipped(warnings.length)}</h3>
          <Lines lines={warnings} />
        </section>
      )}
      {others.length > 0 && (
        <details>
          <summary>{t.otherLines(others.length)}</summary>
          <Lines lines={others} />
        </details>
      )}
    </>
  );
}
