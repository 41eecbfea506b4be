import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import './fields.css';

interface FieldProps {
  readonly label: string;
  readonly value: Signal<string>;
  readonly hint?: string;
  /** Shown at the field, which takes the focus. */
  readonly error?: string | null;
  readonly type?: 'text' | 'date' | 'time' | 'search';
  readonly inputMode?: 'numeric';
  /** Makes it a box of several lines. */
  readonly rows?: number;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly autofocus?: boolean;
}

export function Field({ label, value, hint, error, rows, type = 'text', ...attributes }: FieldProps): VNode {
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) field.current?.querySelector<HTMLElement>('input, textarea')?.focus();
  }, [error]);
  const control = {
    ...attributes,
    id,
    value: value.value,
    autocomplete: 'off',
    'aria-invalid': Boolean(error),
    'aria-describedby': `${id}-notes`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      value.value = currentTarget.value;
    },
  };
  return (
    <div class="field" ref={field}>
      <label for={id}>{label}</label>
      {rows ? <textarea {...control} rows={rows} /> : <input {...control} type={type as 'text'} />}
      <div id={`${id}-notes`}>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        {hint && <p class="muted">{hint}</p>}
      </div>
    </div>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  const choose = ({ selectedIndex }: HTMLSelectElement): void => {
    const chosen = options[selectedIndex];
    if (chosen) onChange(chosen[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => choose(event.currentTarget)}>
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Radios<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="card list">
        {options.map(([option, text]) => (
          <label key={String(option)} class="choice">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): VNode {
  return (
    <label class="choice">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}
