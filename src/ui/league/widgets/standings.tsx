import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ClubRecord, goalDifference } from '../../../core/league/totals';
import { formatFigure, formatSigned } from '../../../i18n/figures';
import { leagueText } from '../../../i18n/league';
import { LinkButton } from '../../kit/buttons';
import { isWide } from '../../kit/screen';
import { useFit } from './use-fit';
import './standings.css';

declare module 'preact' {
  interface PreactDOMAttributes {
    /** In place of a child, which takes longer to draw, and a table has hundreds. */
    textContent?: string;
  }
}

export interface StandingsRow {
  readonly record: ClubRecord;
  readonly position?: ComponentChildren;
  /** In place of the plain name. */
  readonly name?: ComponentChildren;
  readonly class?: string;
}

interface StandingsProps {
  readonly label: string;
  readonly rows: readonly StandingsRow[];
  /** Over the names, where the rows are not clubs. */
  readonly heading?: string;
}

function signedDifference(record: ClubRecord): string {
  const difference = goalDifference(record);
  return difference === null ? '?' : formatSigned(difference);
}

/** A phone has room for one goals column; a wider table has three. */
const COLUMNS = [
  { key: 'played', cell: (record) => formatFigure(record.played) },
  { key: 'won', cell: (record) => formatFigure(record.won) },
  { key: 'drawn', cell: (record) => formatFigure(record.drawn) },
  { key: 'lost', cell: (record) => formatFigure(record.lost) },
  { key: 'goals', cell: (record) => `${formatFigure(record.goalsFor)}–${formatFigure(record.goalsAgainst)}` },
  { key: 'goalsFor', cell: (record) => formatFigure(record.goalsFor) },
  { key: 'goalsAgainst', cell: (record) => formatFigure(record.goalsAgainst) },
  { key: 'goalDifference', cell: signedDifference },
  { key: 'points', cell: (record) => formatFigure(record.points) },
] as const satisfies readonly { key: string; cell(record: ClubRecord): string }[];

/** Any list of club records as a league table. */
export function Standings({ label, rows, heading }: StandingsProps): VNode {
  const t = leagueText().table;
  const box = useFit();
  const [isFull, setFull] = useState(false);
  // Measuring lays the table out, so it starts as it most likely ends.
  const fit = isWide.peek() ? 'wide' : 'phone';
  return (
    <div ref={box} data-fit={fit} class={isFull ? 'card scroller standings full' : 'card scroller standings'}>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <abbr title={t.long.position}>{t.short.position}</abbr>
            </th>
            <th scope="col" class="club">
              {heading ?? t.club}
            </th>
            {COLUMNS.map(({ key }) => (
              <th key={key} scope="col" class={key}>
                <abbr title={t.long[key]}>{t.short[key]}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ record, position, name, class: look }, index) => (
            <tr key={record.name} class={look}>
              <td>{position ?? index + 1}</td>
              <th scope="row" class="club">
                {name ?? record.name}
              </th>
              {COLUMNS.map(({ key, cell }) => (
                <td key={key} class={key} textContent={cell(record)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <LinkButton label={isFull ? t.fewerColumns : t.moreColumns} onClick={() => setFull(!isFull)} />
    </div>
  );
}
