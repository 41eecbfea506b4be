import type { VNode } from 'preact';
import { clubOn } from '../../../core/league/cup/bracket';
import { groupLetter } from '../../../core/league/cup/cup';
import type { DayMatch, KickOff } from '../../../core/league/day/schedule';
import type { ClubId, League } from '../../../core/league/league';
import { cupText } from '../../../i18n/cup';
import { dayText } from '../../../i18n/day';
import { leagueText } from '../../../i18n/league';
import { roundsText } from '../../../i18n/rounds';
import { afterScore, cupRoundName, sideName } from './cup/labels';
import './kick-offs.css';

interface KickOffsProps {
  readonly league: League;
  readonly kickOffs: readonly KickOff[];
  /** Its matches stand out. */
  readonly marked?: ClubId | null;
  /** For paper: an unplayed match has room to write its score in. */
  readonly hasBlanks?: boolean;
}

function stageOf(league: League, { knockout, group, round }: DayMatch): string {
  if (knockout) return `${cupText().tie(knockout.tie.number)} · ${cupRoundName(league, round)}`;
  return group === null ? leagueText().round(round) : cupText().group(groupLetter(group));
}

/** A day's matches in the order of their times. */
export function KickOffs({ league, kickOffs, marked = null, hasBlanks }: KickOffsProps): VNode {
  const t = dayText().columns;
  const row = (listed: DayMatch, index: number, { time, matches }: KickOff): VNode => {
    const { home, away, match, ground } = listed;
    const isMarked = marked !== null && [home, away].some((side) => clubOn(side) === marked);
    const notes = [
      ground,
      stageOf(league, listed),
      match && roundsText().status[match.status],
      match && afterScore(match),
    ];
    return (
      <tr key={index} class={isMarked ? 'ours' : undefined}>
        {index === 0 && (
          <th scope="rowgroup" rowSpan={matches.length}>
            {time}
          </th>
        )}
        <td>
          <p>
            <span class={home.kind === 'club' ? undefined : 'undecided'}>{sideName(league, home)}</span>{' '}
            <strong class={hasBlanks && !match?.score ? 'blank' : undefined}>
              {match?.score?.join('–') ?? '–'}
            </strong>{' '}
            <span class={away.kind === 'club' ? undefined : 'undecided'}>{sideName(league, away)}</span>{' '}
            <small>{notes.filter(Boolean).join(' · ')}</small>
          </p>
        </td>
      </tr>
    );
  };
  return (
    <div class="card kick-offs">
      <table>
        <thead class="spoken">
          <tr>
            <th scope="col">{t.time}</th>
            <th scope="col">{t.match}</th>
          </tr>
        </thead>
        {kickOffs.map((kickOff) => (
          <tbody key={kickOff.time}>
            {kickOff.matches.map((match, index) => row(match, index, kickOff))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
