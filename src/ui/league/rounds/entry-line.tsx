import { EllipsisVertical } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ExtraMeeting } from '../../../core/league/entry/extra-meetings';
import type { EntryProblem, EntryRow, TypedMatch } from '../../../core/league/entry/round-entry';
import type { ClubId, Match } from '../../../core/league/league';
import { pairingKey } from '../../../core/league/pairings';
import { roundsText } from '../../../i18n/rounds';
import { IconButton } from '../../kit/buttons';
import { EntryScorers } from '../scorers/open-scorers';
import type { OwnProps } from '../widgets/changes';
import { ScoreBoxes } from '../widgets/goals/score-boxes';
import { matchNote, scoreOf } from '../widgets/match-note';

/** A line whose props are the same is not drawn again, so a key redraws only its own. */
interface EntryLineProps extends OwnProps {
  readonly row: EntryRow;
  readonly home: string;
  readonly away: string;
  /** The match as it stands after withdrawals; undefined if it is void. */
  readonly counted: Match | undefined;
  readonly isOurs: boolean;
  /** Whether the league has any. */
  readonly hasScorers: boolean;
  readonly showsWhen: boolean;
  readonly extra: ExtraMeeting | null;
  readonly problem: EntryProblem | undefined;
  /** Goes before the match's own small print. */
  readonly remark?: string;
  readonly onType: (home: ClubId, away: ClubId, goals: TypedMatch['goals']) => void;
  readonly onMore: (row: EntryRow) => void;
}

function noteFor({ row: { saved }, counted, showsWhen, extra }: EntryLineProps): string {
  if (!saved && extra) return roundsText().extra.met(extra.rounds);
  if (!saved) return counted?.score ? roundsText().byWithdrawal(scoreOf(counted)) : '';
  if (!counted) return roundsText().void;
  return counted.score && !saved.score
    ? roundsText().byWithdrawal(scoreOf(counted))
    : matchNote(counted, showsWhen);
}

export function EntryLine(props: EntryLineProps): VNode {
  const t = roundsText();
  const { own, row, home, away, counted, problem, onType, onMore } = props;
  const note = [props.remark, noteFor(props)].filter(Boolean).join(' · ');
  const isOffThePitch = counted?.status === 'awarded' || counted?.status === 'both-forfeit';
  const looks = ['match entry', row.changed && 'changed', props.isOurs && 'ours'];
  return (
    <li
      class={looks.filter(Boolean).join(' ')}
      data-pairing={pairingKey(row)}
      data-off-the-pitch={isOffThePitch || undefined}
    >
      <ScoreBoxes
        home={home}
        away={away}
        goals={row.goals}
        onChange={(goals) => onType(row.home, row.away, goals)}
        problem={problem}
        disabled={row.saved !== null && !counted && !row.changed}
      >
        <IconButton
          icon={EllipsisVertical}
          size={20}
          label={t.options(`${home} – ${away}`)}
          onClick={() => onMore(row)}
        />
        {note && <small class="note">{note}</small>}
        {props.hasScorers && counted && row.saved && <EntryScorers own={own} match={row.saved} />}
      </ScoreBoxes>
    </li>
  );
}
