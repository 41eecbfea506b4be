import { ChevronsRight, Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clubNames, type League, type Match, pairingKey } from '../../../../core/league/league';
import type { TypedMatch } from '../../../../core/league/round-entry';
import { reachedRound } from '../../../../core/league/rounds';
import { leagueText } from '../../../../i18n/league';
import { roundsText } from '../../../../i18n/rounds';
import { seasonText } from '../../../../i18n/season';
import type { WhatIf } from '../../../../state/league/what-if';
import { LinkButton } from '../../../kit/buttons';
import { TriedMatch } from './tried-match';

interface DockProps {
  readonly league: League;
  /** The matches still to play, by round. */
  readonly rounds: ReadonlyMap<number, readonly Match[]>;
  readonly whatIf: WhatIf;
  readonly count: number;
  readonly twoDigits: boolean;
  readonly onTry: (typed: TypedMatch) => void;
}

/** One round's matches: a strip under the table on a phone, a list beside it on a wide screen. */
export function WhatIfDock({ league, rounds, whatIf, count, twoDigits, onTry }: DockProps): VNode {
  const t = seasonText().outlook.whatIf;
  const numbers = [...rounds.keys()];
  const [chosen, choose] = useState(0);
  const reached = reachedRound(league);
  // A match postponed long ago should not be the first thing offered.
  const coming = numbers.find(
    (number) => number >= reached && rounds.get(number)?.some(({ status }) => status === 'scheduled'),
  );
  const round = rounds.has(chosen) ? chosen : (coming ?? numbers[0] ?? 0);
  const matches = rounds.get(round) ?? [];
  const nameOf = clubNames(league);
  return (
    <form class="what-if-dock" aria-label={t.matches} onSubmit={(event) => event.preventDefault()}>
      <div class="dock-head">
        <select
          aria-label={roundsText().chooseRound}
          value={round}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {numbers.map((number) => (
            <option key={number} value={number}>
              {leagueText().round(number)}
            </option>
          ))}
        </select>
        {count > 0 && <LinkButton icon={Eraser} label={t.tried(count)} onClick={whatIf.clear} />}
        {count === 0 && matches.length > 1 && (
          <p class="muted swipe" aria-hidden="true">
            {t.swipe(matches.length)} <ChevronsRight size={16} />
          </p>
        )}
      </div>
      <ul key={round}>
        {matches.map(({ home, away }) => {
          const blank: TypedMatch = { round, home, away, goals: ['', ''] };
          return (
            <TriedMatch
              key={pairingKey(blank)}
              home={nameOf(home)}
              away={nameOf(away)}
              typed={whatIf.tries.value.get(pairingKey(blank)) ?? blank}
              twoDigits={twoDigits}
              onChange={(goals) => onTry({ ...blank, goals })}
            />
          );
        })}
      </ul>
    </form>
  );
}
