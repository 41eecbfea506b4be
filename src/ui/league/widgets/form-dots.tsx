import type { VNode } from 'preact';
import type { Form } from '../../../core/league/form';
import { leagueText } from '../../../i18n/league';
import './form-dots.css';

/** Each has its letter, so colour is never the only sign. */
export function FormDots({ form }: { readonly form: readonly Form[] }): VNode {
  return (
    <span class="form-dots">
      {form.map((result, index) => (
        <span key={index} class={result} role="img" aria-label={leagueText().summary.form[result]}>
          {leagueText().table.short[result]}
        </span>
      ))}
    </span>
  );
}
