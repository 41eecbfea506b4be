import type { VNode } from 'preact';
import type { LeftOut } from '../../../core/league/reconcile/results/incoming';
import { readingText } from '../../../i18n/reading';
import { lineOf } from './matches-read';
import { ShowMore } from './show-more';

/** What lines said of their matches that the league does not take with them. */
export function LeftOutParts({ parts = [] }: { readonly parts?: readonly LeftOut[] }): VNode | null {
  const t = readingText();
  if (parts.length === 0) return null;
  return (
    <section class="notice warning stack">
      <h3>{t.leftOut.title}</h3>
      <ShowMore items={parts}>
        {(shown) => (
          <ul class="stack plain-list">
            {shown.map(({ listed, reason }, index) => (
              <li key={index}>
                <q>{lineOf(listed)}</q>
                <p class="muted">{t.leftOut[reason]}</p>
              </li>
            ))}
          </ul>
        )}
      </ShowMore>
    </section>
  );
}
