// Carries keys, from a keyboard or the goal pad, to the goal boxes of a form. Only one box has the focus, so there is
// one run of keys for the whole page.
import { signal } from '@preact/signals';
import type { TypedMatch } from '../../../../core/league/entry/round-entry';
import { endsClearly, keyedScores, keysIn, type ScoreKeys } from '../../../../core/league/entry/score-keys';

export type Goals = TypedMatch['goals'];

interface Run extends ScoreKeys {
  readonly inputs: readonly HTMLInputElement[];
  /** What takes the focus after the last box. */
  readonly after: HTMLElement | null;
}

/** By each match's home box, what hears of its new score. */
export const scoreListeners = new WeakMap<HTMLInputElement, (goals: Goals) => void>();

/** The box being filled, or the last one once all are. Null when the user has turned to something else. */
export const currentBox = signal<HTMLInputElement | null>(null);

let run: Run | null = null;
let isMovingFocus = false;

function runFrom(box: HTMLInputElement): Run {
  // Nobody reads out a score for a match that was not played, so digits pass over it.
  const inputs = [...(box.form?.querySelectorAll<HTMLInputElement>('.goals-box:enabled') ?? [])].filter(
    ({ parentElement }) =>
      parentElement === box.parentElement || !parentElement?.closest('[data-off-the-pitch]'),
  );
  const after = box.form?.querySelector<HTMLElement>('[data-after-scores], [type=submit]') ?? null;
  return { inputs, after, boxes: inputs.map(({ value }) => value), from: inputs.indexOf(box), keys: [] };
}

/** The dash of a last score such as `12-0` comes when the focus has already left the boxes. */
function onKeyAfterBoxes(event: KeyboardEvent): void {
  if (!run?.keys.length || event.target !== run.after || event.ctrlKey || event.metaKey) return;
  // A space ends a score; only a second one presses the button.
  const isTyped = event.key.length === 1 && !(event.key === ' ' && run.keys.at(-1) === ' ');
  if (!isTyped && event.key !== 'Backspace') return;
  event.preventDefault();
  if (isTyped) press([event.key]);
  else erase();
}

function moveTo({ inputs, after }: Run, at: number, isOpen = false): void {
  const box = inputs[Math.min(at, inputs.length - 1)];
  const leavesFor = at >= inputs.length ? after : null;
  const isList = leavesFor?.hasAttribute('data-after-scores');
  isMovingFocus = true;
  // Under the pad the button is in view, and scrolling to it would take the last match away.
  (leavesFor ?? box)?.focus({ preventScroll: isList === false && box?.inputMode === 'none' });
  isMovingFocus = false;
  leavesFor?.addEventListener('keydown', onKeyAfterBoxes);
  if (!leavesFor) box?.setSelectionRange(isOpen ? box.value.length : 0, box.value.length);
  // The pad would cover a list to choose from, but not a button.
  currentBox.value = isList ? null : (box ?? null);
}

/** Shows the boxes as `next` leaves them, and tells the matches in which they differ from `shown`. */
function show(next: Run, shown: readonly string[]): void {
  const { boxes, at, isOpen } = keyedScores(next);
  run = next;
  for (let side = 0; side < boxes.length; side += 2) {
    const [home, away] = [next.inputs[side], next.inputs[side + 1]];
    const goals = [boxes[side] ?? '', boxes[side + 1] ?? ''] as const;
    if (!home || !away || (goals[0] === shown[side] && goals[1] === shown[side + 1])) continue;
    [home.value, away.value] = goals;
    scoreListeners.get(home)?.(goals);
  }
  moveTo(next, at, isOpen);
}

function replaceKeys(edit: (keys: readonly string[]) => readonly string[]): void {
  if (run) show({ ...run, keys: edit(run.keys) }, keyedScores(run).boxes);
}

/** Puts text in one box as it is, and starts again from there. */
function overwrite(held: Run, at: number, text: string): void {
  const shown = keyedScores(held).boxes;
  show({ ...held, boxes: shown.with(at, text), from: at, keys: [] }, shown);
}

export function press(keys: readonly string[]): void {
  replaceKeys((earlier) => [...earlier, ...keys]);
}

/** Takes back the last key. With none, it empties the box, or the one before an empty box. */
export function erase(): void {
  if (run?.keys.length) replaceKeys((keys) => keys.slice(0, -1));
  else if (run) overwrite(run, run.boxes[run.from] ? run.from : Math.max(0, run.from - 1), '');
}

export function startAt(box: HTMLInputElement): void {
  if (isMovingFocus) return;
  box.select();
  run = runFrom(box);
  currentBox.value = box;
}

export function stopTyping(): void {
  currentBox.value = null;
}

/** Android keyboards do not report which key was pressed, so only the text is trusted. */
export function onBoxInput(box: HTMLInputElement): void {
  const held = run?.inputs.includes(box) ? run : runFrom(box);
  const [text, place, { boxes, at, isOpen }] = [box.value, held.inputs.indexOf(box), keyedScores(held)];
  const kept = isOpen ? (boxes[at] ?? '') : '';
  const goesOn = at === place && text.startsWith(kept);
  const keys = keysIn(goesOn ? text.slice(kept.length) : text);
  box.value = boxes[place] ?? '';
  if (!keys) {
    overwrite(held, place, text);
    box.setSelectionRange(text.length, text.length);
    return;
  }
  // Where nothing follows the last box, the focus stays in it: a digit corrects it, and a dash goes on.
  const followsLast = at === boxes.length && !/\d/.test(text);
  run = goesOn || followsLast ? held : { ...held, boxes, from: place, keys: [] };
  press(keys);
}

export function onBoxKey(event: KeyboardEvent, box: HTMLInputElement): void {
  const lastKey = run?.keys.at(-1);
  if (event.key === 'Backspace' && (lastKey || box.value === '')) erase();
  // The digit has moved on already, so a Tab out of habit would skip a box.
  else if (event.key === 'Tab' && !event.shiftKey && run && endsClearly(run.keys)) press([' ']);
  else if (event.key !== 'Enter') return;
  // Enter ends a score, like a space, and otherwise skips a box.
  else if (lastKey && /\d/.test(lastKey)) press([' ']);
  else {
    const fresh = runFrom(box);
    run = { ...fresh, from: Math.min(fresh.from + 1, fresh.inputs.length - 1) };
    moveTo(fresh, fresh.from + 1);
  }
  event.preventDefault();
}
