import type { VNode } from 'preact';
import type { Form } from '../../../core/league/history';
import { seasonText } from '../../../i18n/season';
import { tableText } from '../../../i18n/table';

/** Each has its letter, so colour is never the only sign. */
export function FormDots({ form }: { readonly form: readonly Form[] }): VNode {
  return (
    <span class="form-dots">
      {form.map((result, index) => (
        <span key={index} class={result} role="img" aria-label={seasonText().form[result]}>
          {tableText().short[result]}
        </span>
      ))}
    </span>
  );
}
