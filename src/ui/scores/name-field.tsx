import { type Signal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { tidyName } from '../../core/names';
import { createScoreBoard, findPlayer } from '../../core/scores/score-board';
import { searchIn } from '../../core/scores/search';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { Button } from '../kit/buttons';
import { Field } from '../kit/fields';
import './name-field.css';

const SUGGESTIONS = 6;

interface NameFieldProps {
  readonly label: string;
  readonly value: Signal<string>;
  readonly error: string | null;
  /** A name was picked, or typed and followed by Enter. */
  readonly onPick: () => void;
}

/** A player's name, typed or picked: at first from those who played last, then from those that match. */
export function NameField({ label, value, error, onPick }: NameFieldProps): VNode {
  const t = scoresText();
  const search = useComputed(() => searchIn(arcadeOf(app).ranking.value));
  const { totals, history } = arcadeOf(app).scores.value;
  const typed = tidyName(value.value);
  const recent = typed ? [] : history.filter(({ kind }) => kind !== 'remove');
  const matches = [...recent, ...search.value(typed).slice(0, SUGGESTIONS)];
  const isOffered = (name: string): boolean => typed !== '' || !Object.hasOwn(createScoreBoard(), name);
  const names = [...new Set(matches.map(({ name }) => name))].filter(isOffered).slice(0, SUGGESTIONS);
  const known = findPlayer(totals, typed);
  const pick = (name: string): void => {
    value.value = name;
    onPick();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onPick();
  };
  return (
    <div onKeyDownCapture={onKey}>
      <Field label={label} value={value} error={error} autofocus />
      <div class="name-suggestions">
        {names.map((name) => (
          <Button key={name} label={name} aria-pressed={name === known} onClick={() => pick(name)} />
        ))}
        <p class="muted" aria-live="polite">
          {typed && known === undefined && t.newName}
        </p>
      </div>
    </div>
  );
}
