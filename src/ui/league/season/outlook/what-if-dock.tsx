import { ChevronsRight, Eraser, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { impossibleScore, type TypedMatch } from '../../../../core/league/entry/round-entry';
import { clubNames, involves, type League, type Match } from '../../../../core/league/league';
import { pairingKey } from '../../../../core/league/pairings';
import { reachedRound } from '../../../../core/league/rounds';
import { seasonText } from '../../../../i18n/season';
import type { WhatIf } from '../../../../state/league/what-if';
import { Button, LinkButton } from '../../../kit/buttons';
import { recoverFocus } from '../../../kit/overlays';
import { RoundTitle } from '../../widgets/choices';
import { GoalPad } from '../../widgets/goals/goal-pad';
import { type Goals, ScoreBoxes } from '../../widgets/goals/score-boxes';
import './what-if-dock.css';

interface TriedMatchProps {
  readonly home: string;
  readonly away: string;
  readonly typed: TypedMatch;
  readonly onChange: (goals: Goals) => void;
}

/** 1 for a home win, 0 for a draw, −1 for an away win; null until both sides are typed. */
function winnerOf([home, away]: Goals): number | null {
  return home.trim() && away.trim() ? Math.sign(Number(home) - Number(away)) : null;
}

/** A match to try: one tap says who wins, with no keyboard over the table, and the boxes take an exact score. */
function TriedMatch({ home, away, typed, onChange }: TriedMatchProps): VNode {
  const t = seasonText().outlook.whatIf;
  const card = useRef<HTMLLIElement>(null);
  // A match that only shows at the edge of the strip can be tapped too.
  const change = (goals: Goals): void => {
    card.current?.parentElement?.scrollTo({ left: card.current.offsetLeft });
    onChange(goals);
  };
  const choices = [
    [['1', '0'], t.wins, t.clubWins(home), home],
    [['1', '1'], t.draw, t.drawBetween(home, away), undefined],
    [['0', '1'], t.wins, t.clubWins(away), away],
  ] as const;
  return (
    <li ref={card} class="card match">
      <ScoreBoxes
        home={home}
        away={away}
        goals={typed.goals}
        problem={impossibleScore(typed)}
        onChange={change}
      >
        {choices.map(([goals, text, label, club]) => {
          const isChosen = winnerOf(goals) === winnerOf(typed.goals);
          return (
            <Button
              key={goals.join()}
              primary={isChosen}
              label={text}
              data-club={club}
              aria-label={label}
              aria-pressed={isChosen}
              onClick={() => change(isChosen ? ['', ''] : goals)}
            />
          );
        })}
      </ScoreBoxes>
    </li>
  );
}

interface DockProps {
  readonly league: League;
  /** The matches still to play, by round. */
  readonly rounds: ReadonlyMap<number, readonly Match[]>;
  readonly whatIf: WhatIf;
  readonly count: number;
  /** Where closing it leads; null where it is always on show. */
  readonly closeHref: string | null;
  readonly onTry: (typed: TypedMatch) => void;
}

/** One round's matches, ours first: a strip under the table on a phone, a list beside it on a wide screen. */
export function WhatIfDock({ league, rounds, whatIf, count, closeHref, onTry }: DockProps): VNode {
  const t = seasonText().outlook.whatIf;
  const numbers = [...rounds.keys()];
  const [chosen, choose] = useState(0);
  const reached = reachedRound(league);
  // A match postponed long ago should not be the first thing offered.
  const coming = numbers.find(
    (number) => number >= reached && rounds.get(number)?.some(({ status }) => status === 'scheduled'),
  );
  const round = rounds.has(chosen) ? chosen : (coming ?? numbers[0] ?? 0);
  const isOurs = (match: Match): number => Number(league.ourClub !== null && involves(match, league.ourClub));
  const matches = [...(rounds.get(round) ?? [])].sort((a, b) => isOurs(b) - isOurs(a));
  const nameOf = clubNames(league);
  const clear = (): void => {
    whatIf.clear();
    recoverFocus();
  };
  return (
    <form class="what-if-dock" aria-label={t.matches} onSubmit={(event) => event.preventDefault()}>
      <h2>{t.open}</h2>
      <div class="dock-head">
        <RoundTitle rounds={numbers} value={round} onChange={choose} />
        {count > 0 && <LinkButton icon={Eraser} label={t.tried(count)} onClick={clear} />}
        {count === 0 && matches.length > 1 && (
          <p class="muted swipe" aria-hidden="true">
            {t.swipe(matches.length)} <ChevronsRight size={16} />
          </p>
        )}
        {closeHref && (
          <a class="icon-button" href={closeHref} aria-label={t.close} title={t.close}>
            <X size={20} />
          </a>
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
              onChange={(goals) => onTry({ ...blank, goals })}
            />
          );
        })}
      </ul>
      <GoalPad />
    </form>
  );
}
