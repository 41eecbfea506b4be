import type { VNode } from 'preact';
import { clubNames, type League } from '../../../core/league/league';
import type { Difference } from '../../../core/league/merge/compare-table';
import { filesText } from '../../../i18n/files';
import { leagueText } from '../../../i18n/league';

interface DifferencesProps {
  readonly league: League;
  readonly differences: readonly Difference[];
}

export function Differences({ league, differences }: DifferencesProps): VNode | null {
  if (differences.length === 0) return null;
  const nameOf = clubNames(league);
  const { short } = leagueText().table;
  return (
    <section class="stack">
      <h3>{filesText().import.differences}</h3>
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
