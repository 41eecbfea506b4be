import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { EntryProblem } from '../../../../core/league/entry/round-entry';
import { roundsText } from '../../../../i18n/rounds';
import { ErrorText } from '../../../kit/fields';
import { ClubName } from '../club-name';
import { usesPad } from './goal-pad';
import {
  currentBox,
  type Goals,
  onBoxInput,
  onBoxKey,
  scoreListeners,
  startAt,
  stopTyping,
} from './goal-typing';
import '../matches.css';
import './score-boxes.css';

export type { Goals };

interface ScoreBoxesProps {
  readonly home: string;
  readonly away: string;
  readonly goals: Goals;
  readonly onChange: (goals: Goals) => void;
  readonly problem?: EntryProblem | null;
  readonly disabled?: boolean;
  /** The rest of the row, which goes before the problem. */
  readonly children?: ComponentChildren;
}

/**
 * The two clubs of a `.match` row and their boxes. A digit moves the focus on through the form's boxes, and from the
 * last to whatever is marked `data-after-scores`, or to the submit button.
 */
export function ScoreBoxes(props: ScoreBoxesProps): VNode {
  const { home, away, goals, onChange, problem, disabled, children } = props;
  const messageId = useId();
  const homeBox = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (homeBox.current) scoreListeners.set(homeBox.current, onChange);
  }, [onChange]);
  useLayoutEffect(() => {
    const boxes = [...(homeBox.current?.parentElement?.querySelectorAll('input') ?? [])];
    // Set here and not by drawing again, since a new match's box takes the focus as soon as it is on the page.
    for (const box of boxes) box.inputMode = usesPad(box.form) ? 'none' : 'numeric';
    // The pad must not go on typing into a match that has left the screen.
    return () => {
      if (boxes.some((box) => box === currentBox.peek())) stopTyping();
    };
  }, []);
  return (
    <>
      <ClubName class="home" name={home} />
      <span class="goals-boxes">
        {([0, 1] as const).map((side) => (
          <input
            key={side}
            ref={side === 0 ? homeBox : undefined}
            class="goals-box"
            type="text"
            enterKeyHint="next"
            autocomplete="off"
            aria-label={roundsText().goalsOf(side === 0 ? home : away)}
            aria-invalid={problem?.side === side}
            aria-describedby={problem ? messageId : undefined}
            disabled={disabled}
            value={goals[side]}
            onInput={(event) => onBoxInput(event.currentTarget)}
            onKeyDown={(event) => onBoxKey(event, event.currentTarget)}
            onFocus={(event) => startAt(event.currentTarget)}
            onClick={(event) => startAt(event.currentTarget)}
          />
        ))}
      </span>
      <ClubName name={away} />
      {children}
      <ErrorText id={messageId} text={problem && roundsText().problem[problem.code]} />
    </>
  );
}
