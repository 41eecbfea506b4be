import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../../core/grouping';
import { countedMatches } from '../../../core/league/counted-matches';
import { formIn } from '../../../core/league/form';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { bound, numberOptions, Select } from '../../kit/fields';
import type { OpenProps } from '../widgets/changes';
import { HiddenNote } from '../widgets/hidden-note';
import { scoreOf } from '../widgets/match-note';

/** A very large league is shown a few rows at a time. */
const MOST_CLUBS_AT_ONCE = 26;
const CELLS_IN_A_PART = 360;

export function ResultsGrid({ open: { league, table } }: OpenProps): VNode {
  const t = seasonText();
  const { rows } = table;
  const meetings = useMemo(
    () => groupBy(countedMatches(league), ({ home, away }) => `${home} ${away}`),
    [league],
  );
  const perPart =
    rows.length <= MOST_CLUBS_AT_ONCE ? MOST_CLUBS_AT_ONCE : Math.ceil(CELLS_IN_A_PART / rows.length);
  const part = useSignal(0);
  const first = part.value * perPart;
  const partName = (index: number): string =>
    `${index * perPart + 1}–${Math.min((index + 1) * perPart, rows.length)}`;

  return (
    <>
      <HiddenNote league={league} />
      {meetings.size === 0 && <p class="notice">{t.noResults}</p>}
      {rows.length > perPart && (
        <Select
          label={t.gridPart}
          options={numberOptions(0, Math.ceil(rows.length / perPart) - 1, partName)}
          {...bound(part)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class="card scroller grid" aria-label={t.gridTitle} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{leagueText().table.club}</th>
              {rows.map(({ club, name }, index) => (
                <th key={club} scope="col" title={name}>
                  {index + 1} <span class="spoken">{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, first + perPart).map((home, index) => (
              <tr key={home.club}>
                <th scope="row">{`${first + index + 1}. ${home.name}`}</th>
                {rows.map((away) => (
                  <td key={away.club} class={home === away ? 'self' : undefined}>
                    {meetings.get(`${home.club} ${away.club}`)?.map((match) => (
                      <span key={match.round} class={formIn(match, home.club)}>
                        {scoreOf(match)}
                      </span>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="muted">{t.gridHint}</p>
    </>
  );
}
