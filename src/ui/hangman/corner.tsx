import type { VNode } from 'preact';
import { addDays, type Day } from '../../core/days';
import type { Deck } from '../../core/hangman/arcade';
import type { Mode } from '../../core/hangman/dealing';
import { isFruitList } from '../../core/hangman/numbers';
import { hangmanText } from '../../i18n/hangman';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { lazy } from '../kit/lazy';

const ListLabel = lazy(() => import('./lists/list-label').then((code) => code.ListLabel));

/** Where the word comes from: the switches of a random fruit, an own list, or the fruit of a day. */
export function Corner({ mode, day }: { readonly mode: Mode; readonly day?: Day | null }): VNode | null {
  const t = hangmanText();
  const { today } = arcadeOf(app);
  if (mode !== 'free')
    return day && day >= addDays(today.value, -1) ? <p>{t.dailyFruit(day >= today.value)}</p> : null;
  const { list, hard } = hangmanOf(app).play.value.deck;
  if (!isFruitList(list)) return <ListLabel id={list} />;
  const toggle = (label: string, isOn: boolean, deck: Partial<Deck>): VNode => (
    <button type="button" aria-pressed={isOn} onClick={() => hangmanOf(app).open('free', deck)}>
      {label}
    </button>
  );
  return (
    <>
      {toggle(t.hard, hard, { hard: !hard })}
      {toggle(t.english, list === 'fruits', { list: list === 'fruits' ? 'frutas' : 'fruits' })}
    </>
  );
}
