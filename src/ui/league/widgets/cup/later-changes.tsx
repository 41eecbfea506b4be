import type { VNode } from 'preact';
import type { LaterChange } from '../../../../core/league/cup/later-changes';
import { clubNames, type League, type Match } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { matchText } from '../match-note';
import { afterScore, cupRoundName, sideName, stageName } from './labels';

/** "Semi-finals: Pomar 2–1 Cais". */
export function cupMatchText(league: League, match: Match): string {
  return `${cupRoundName(league, match.round)}: ${matchText(league, match)}${afterScore(match) && ` (${afterScore(match)})`}`;
}

function changeText(league: League, change: LaterChange): string {
  const t = cupSetupText().later;
  const nameOf = clubNames(league);
  if ('match' in change) return t[change.kind](cupMatchText(league, change.match));
  if (change.kind === 'champion')
    return change.now === null
      ? t.noChampion(nameOf(change.was))
      : t.champion(nameOf(change.now), nameOf(change.was));
  // Two clubs that change places are two changes in one stage.
  const tie =
    change.tie > 0 && change.stage.ties.length > 1 ? `, ${cupText().tie(change.tie).toLowerCase()}` : '';
  const [stage, was] = [stageName(change.stage) + tie, nameOf(change.was)];
  return change.now.kind === 'club'
    ? t.replaced(stage, sideName(league, change.now), was)
    : t.unsure(stage, was);
}

interface LaterChangesProps {
  /** As it would be afterwards. */
  readonly league: League;
  readonly changes: readonly LaterChange[];
}

export function LaterChanges({ league, changes }: LaterChangesProps): VNode {
  return (
    <>
      <ul class="card list">
        {changes.map((change, at) => (
          <li key={at}>{changeText(league, change)}</li>
        ))}
      </ul>
      {changes.some(({ kind }) => kind === 'set-aside') && (
        <p class="muted">{cupSetupText().later.nothingLost}</p>
      )}
    </>
  );
}
