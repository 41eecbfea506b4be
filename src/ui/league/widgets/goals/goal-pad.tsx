import { type Signal, useSignal } from '@preact/signals';
import { Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { wholeKey } from '../../../../core/league/entry/score-keys';
import { LIMITS } from '../../../../core/league/limits';
import { roundsText } from '../../../../i18n/rounds';
import { drawAfterPaint } from '../../../kit/hold-drawing';
import { toast } from '../../../kit/overlays';
import { quickKey } from '../../../kit/quick-key';
import { currentBox, erase, press, stopTyping } from './goal-typing';
import './goal-pad.css';

const UNITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Whether the form's boxes are filled from its pad, and so need no phone keyboard. */
export function usesPad(form: HTMLFormElement | null): boolean {
  return matchMedia('(pointer: coarse)').matches && Boolean(form?.querySelector('.goal-pad'));
}

/** Apart from the pad, which is drawn again for every box. */
function Keys({ tens }: { readonly tens: Signal<number> }): VNode {
  const t = roundsText().pad;
  const nextTens = tens.value + 10 > LIMITS.goals ? 0 : tens.value + 10;
  const key = (content: VNode | string | number, act: () => void, label?: string): VNode => (
    <button type="button" class="button" tabIndex={-1} aria-label={label} onClick={act} {...quickKey}>
      {content}
    </button>
  );
  const enter = (unit: number): void => {
    const goals = tens.value + unit;
    tens.value = 0;
    // A key writes in its box and moves the focus by itself, and the draft has it at once.
    drawAfterPaint(() => press([wholeKey(goals)]));
  };
  const takeBack = (): void => {
    if (tens.value > 0) tens.value = 0;
    else drawAfterPaint(erase);
  };
  return (
    <>
      {UNITS.map((unit) => key(tens.value + unit, () => enter(unit)))}
      {key(nextTens > 0 ? `${nextTens}+` : '0–9', () => (tens.value = nextTens))}
      {key(<Delete />, takeBack, t.erase)}
    </>
  );
}

/** On a touch screen, the keys for the goal boxes of the form that it is in. "10+" turns them into 10 to 19. */
export function GoalPad(): VNode {
  const t = roundsText().pad;
  const pad = useRef<HTMLFieldSetElement>(null);
  const tens = useSignal(0);
  const box = currentBox.value;
  const isShown = box !== null && box.form === pad.current?.form && usesPad(box.form);

  useLayoutEffect(() => {
    tens.value = 0;
    if (!isShown) return;
    // A message's Undo would lie over the keys.
    toast.value = null;
    box.scrollIntoView({ block: 'nearest' });
  }, [box, isShown]);
  useEffect(() => {
    // Closing on a lost focus would move the page between a tap's start and its end.
    const closeOnTapElsewhere = ({ target }: Event): void => {
      // Saving leaves the form or comes back to a box, so laying it out without the pad would be time lost.
      const keepsPad = target instanceof Element && target.closest('.goal-pad, .round-form [type=submit]');
      if (!keepsPad && document.activeElement !== currentBox.peek()) stopTyping();
    };
    addEventListener('click', closeOnTapElsewhere, true);
    return () => removeEventListener('click', closeOnTapElsewhere, true);
  }, []);

  return (
    <fieldset
      ref={pad}
      class={tens.value > 0 ? 'goal-pad tens' : 'goal-pad'}
      aria-label={t.title}
      hidden={!isShown}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Keys tens={tens} />
    </fieldset>
  );
}
