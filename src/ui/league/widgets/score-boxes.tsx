import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { EntryProblem, TypedMatch } from '../../../core/league/round-entry';
import { roundsText } from '../../../i18n/rounds';
import { ErrorText } from '../../kit/fields';
import './matches.css';
import './score-boxes.css';

export type Goals = TypedMatch['goals'];

interface ScoreBoxesProps {
  readonly home: string;
  readonly away: string;
  readonly goals: Goals;
  readonly onChange: (goals: Goals) => void;
  /** Waits for a second digit before moving on. */
  readonly twoDigits?: boolean;
  readonly problem?: EntryProblem | null;
  readonly disabled?: boolean;
  /** The rest of the row, which goes before the problem. */
  readonly children?: ComponentChildren;
}

/** Moves through the score boxes of the form, and from the last one to whatever is marked `data-after-scores`. */
function moveFrom(box: HTMLInputElement, step: 1 | -1): void {
  const stops = [
    ...(box.form?.querySelectorAll<HTMLElement>('.goals-box:enabled, [data-after-scores]') ?? []),
  ];
  stops[stops.indexOf(box) + step]?.focus();
}

/** The two clubs of a `.match` row and their boxes. A digit moves the focus on, so a result is two taps. */
export function ScoreBoxes(props: ScoreBoxesProps): VNode {
  const { home, away, goals, onChange, twoDigits, problem, disabled, children } = props;
  const messageId = useId();
  // Android keyboards do not report which key was pressed, so only the text is trusted.
  const onInput = (box: HTMLInputElement, side: 0 | 1): void => {
    const typed = box.value;
    onChange(side === 0 ? [typed, goals[1]] : [goals[0], typed]);
    if ((twoDigits ? /^(0|\d\d)$/ : /^\d\d?$/).test(typed)) moveFrom(box, 1);
  };
  const onKeyDown = (event: KeyboardEvent, box: HTMLInputElement): void => {
    const goesBack = event.key === 'Backspace' && box.value === '';
    if (!goesBack && event.key !== 'Enter') return;
    event.preventDefault();
    moveFrom(box, goesBack ? -1 : 1);
  };
  return (
    <>
      <span class="home">{home}</span>
      <span class="goals-boxes">
        {([0, 1] as const).map((side) => (
          <input
            key={side}
            class="goals-box"
            type="text"
            inputMode="numeric"
            enterKeyHint="next"
            autocomplete="off"
            aria-label={roundsText().goalsOf(side === 0 ? home : away)}
            aria-invalid={problem?.side === side}
            aria-describedby={problem ? messageId : undefined}
            disabled={disabled}
            value={goals[side]}
            onInput={(event) => onInput(event.currentTarget, side)}
            onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
            onFocus={(event) => event.currentTarget.select()}
            onClick={(event) => event.currentTarget.select()}
          />
        ))}
      </span>
      <span>{away}</span>
      {children}
      <ErrorText id={messageId} text={problem && roundsText().problem[problem.code]} />
    </>
  );
}
