import type { VNode } from 'preact';
import { clubNames, type League } from '../../../core/league/league';
import type { Difference } from '../../../core/league/merge/compare-table';
import { importsText } from '../../../i18n/imports';
import { tableText } from '../../../i18n/table';

interface DifferencesProps {
  readonly league: League;
  readonly differences: readonly Difference[];
}

export function Differences({ league, differences }: DifferencesProps): VNode | null {
  if (differences.length === 0) return null;
  const nameOf = clubNames(league);
  const { short } = tableText();
  return (
    <section class="stack">
      <h3>{importsText().differences}</h3>
      <ul class="card list">
        {differences.map(({ club, figures }) => (
          <li key={club}>
            <span>
              {nameOf(club)}
              <small>
                {figures
                  .map(({ figure, held, listed }) => `${short[figure]}\u00a0${held}\u00a0→\u00a0${listed}`)
                  .join(', ')}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
