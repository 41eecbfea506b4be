import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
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

interface FrameProps extends Pick<FieldProps, 'label' | 'hint' | 'error'> {
  readonly children: (control: { id: string; 'aria-invalid': boolean; 'aria-describedby': string }) => VNode;
}

export function ErrorText({
  id,
  text,
}: {
  readonly id?: string;
  readonly text?: string | false | null;
}): VNode | null {
  return text ? (
    <p id={id} class="error" role="alert">
      {text}
    </p>
  ) : null;
}

/** A control with its label above, and its error and hint below. */
function Frame({ label, hint, error, children }: FrameProps): VNode {
  const id = useId();
  useEffect(() => {
    if (error) document.getElementById(id)?.focus();
  }, [id, error]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`}>
        <ErrorText text={error} />
        {hint && <p class="muted">{hint}</p>}
      </div>
    </div>
  );
}

export function Field({ label, value, hint, error, rows, type = 'text', ...attributes }: FieldProps): VNode {
  const box = {
    ...attributes,
    value: value.value,
    autocomplete: 'off',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      value.value = currentTarget.value;
    },
  };
  return (
    <Frame label={label} hint={hint} error={error}>
      {(control) =>
        rows ? (
          <textarea {...control} {...box} rows={rows} />
        ) : (
          <input {...control} {...box} type={type as 'text'} />
        )
      }
    </Frame>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({
  value,
  options,
  onChange,
  ...frame
}: ChoiceProps<Value> & Omit<FrameProps, 'children'>): VNode {
  const choose = ({ selectedIndex }: HTMLSelectElement): void => {
    const chosen = options[selectedIndex];
    if (chosen) onChange(chosen[0]);
  };
  return (
    <Frame {...frame}>
      {(control) => (
        <select {...control} value={String(value)} onChange={(event) => choose(event.currentTarget)}>
          {options.map(([option, text]) => (
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Frame>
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

/** Binds a choice to a signal: `<Select {...bound(theme)} />`. */
export function bound<Value>(signal: Signal<Value>): Pick<ChoiceProps<Value>, 'value' | 'onChange'> {
  return {
    value: signal.value,
    onChange(value) {
      signal.value = value;
    },
  };
}

/** The options `from` to `to`, for a number that is quicker picked than typed. */
export function numberOptions(
  from: number,
  to: number,
  label: (number: number) => string = String,
): [number, string][] {
  return Array.from({ length: to - from + 1 }, (_, index) => [from + index, label(from + index)]);
}
