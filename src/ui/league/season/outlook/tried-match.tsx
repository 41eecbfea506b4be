import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { impossibleScore, type TypedMatch } from '../../../../core/league/round-entry';
import { seasonText } from '../../../../i18n/season';
import { Button } from '../../../kit/buttons';
import { type Goals, ScoreBoxes } from '../../widgets/score-boxes';

interface TriedMatchProps {
  readonly home: string;
  readonly away: string;
  readonly typed: TypedMatch;
  readonly twoDigits: boolean;
  readonly onChange: (goals: Goals) => void;
}

/** 1 for a home win, 0 for a draw, −1 for an away win; null until both sides are typed. */
function winnerOf([home, away]: Goals): number | null {
  return home.trim() && away.trim() ? Math.sign(Number(home) - Number(away)) : null;
}

/** A match to try: one tap says who wins, with no keyboard over the table, and the boxes take an exact score. */
export function TriedMatch({ home, away, typed, twoDigits, onChange }: TriedMatchProps): VNode {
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
        twoDigits={twoDigits}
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
