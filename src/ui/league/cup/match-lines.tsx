import type { ComponentChildren, VNode } from 'preact';
import type { Leg, Tie } from '../../../core/league/cup/bracket';
import { groupLetter } from '../../../core/league/cup/cup';
import { tieWith } from '../../../core/league/cup/entry';
import type { RoundPart } from '../../../core/league/cup/rounds';
import type { League, Match } from '../../../core/league/league';
import { facing } from '../../../core/league/outcomes';
import { cupText } from '../../../i18n/cup';
import { sideName, tieNote } from '../widgets/cup/labels';
import { whenOf } from '../widgets/match-note';
import '../widgets/matches.css';

export function partTitle({ group }: RoundPart): string {
  return group === null ? '' : cupText().group(groupLetter(group));
}

/** What a knockout match means for its tie: the first leg's score beside the second, and who went through. */
export function tieRemark(league: League, match: Match): string {
  const t = cupText();
  const { tie, leg } = tieWith(league, match) ?? {};
  if (!tie) return '';
  const first = tie.legs[0] === leg ? null : tie.legs[0]?.match;
  const isLast = leg === tie.legs.at(-1);
  const isPlain = tie.legs.length === 1 && tie.by !== 'lots';
  const winner = isLast && !isPlain && tie.winner !== null && sideName(league, tie.sides[tie.winner]);
  const parts = [
    t.tie(tie.number),
    first?.score && `${t.legs[0]}: ${facing(first, match).score.join('–')}`,
    isLast && (tie.state === 'level' || tie.by === 'away-goals' || tie.by === 'lots') && tieNote(tie),
    winner && t.wonBy(winner),
  ];
  return parts.filter(Boolean).join(' · ');
}

interface WaitingLineProps {
  readonly league: League;
  readonly tie: Tie;
  readonly leg: Leg;
  readonly children?: ComponentChildren;
}

/** A match that lacks a club yet. */
export function WaitingLine({ league, tie, leg, children }: WaitingLineProps): VNode {
  return (
    <li class={children ? 'match entry waiting' : 'match waiting'}>
      <span class="home">{sideName(league, leg.home)}</span>
      <strong class="score">–</strong>
      <span>{sideName(league, leg.away)}</span>
      {children}
      <small class="note">
        {[cupText().tie(tie.number), whenOf(leg, 'short'), leg.ground].filter(Boolean).join(' · ')}
      </small>
    </li>
  );
}
