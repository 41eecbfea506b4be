import { EllipsisVertical } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { ExtraMeeting } from '../../../core/league/entry/extra-meetings';
import type { EntryProblem, EntryRow, TypedMatch } from '../../../core/league/entry/round-entry';
import { type Match, pairingKey } from '../../../core/league/league';
import { roundsText } from '../../../i18n/rounds';
import { IconButton } from '../../kit/buttons';
import { ScoreBoxes } from '../widgets/goals/score-boxes';
import { matchNote, scoreOf } from '../widgets/match-note';

interface EntryLineProps {
  readonly row: EntryRow;
  readonly home: string;
  readonly away: string;
  /** The match as it stands after withdrawals; undefined if it is void. */
  readonly counted: Match | undefined;
  readonly isOurs: boolean;
  readonly showsWhen: boolean;
  readonly extra: ExtraMeeting | null;
  readonly problem: EntryProblem | undefined;
  /** Goes before the match's own small print. */
  readonly remark?: string;
  readonly onType: (goals: TypedMatch['goals']) => void;
  readonly onMore: () => void;
  readonly children?: ComponentChildren;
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
  const { row, home, away, counted, problem, onType, onMore } = props;
  const note = [props.remark, noteFor(props)].filter(Boolean).join(' · ');
  const looks = ['match entry', row.changed && 'changed', props.isOurs && 'ours'];
  return (
    <li class={looks.filter(Boolean).join(' ')} data-pairing={pairingKey(row)}>
      <ScoreBoxes
        home={home}
        away={away}
        goals={row.goals}
        onChange={onType}
        problem={problem}
        disabled={row.saved !== null && !counted && !row.changed}
      >
        <IconButton
          icon={EllipsisVertical}
          size={20}
          label={t.options(`${home} – ${away}`)}
          onClick={onMore}
        />
        {note && <small class="note">{note}</small>}
        {props.children}
      </ScoreBoxes>
    </li>
  );
}
