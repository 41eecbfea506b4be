import type { VNode } from 'preact';
import type { WithIcon } from './buttons';

/** A row of a `.list`. With a `hint`, it is one of a screen's main choices. */
export function RowButton({
  label,
  icon: Icon,
  hint,
  onClick,
}: WithIcon & { readonly hint?: string }): VNode {
  const described = hint !== undefined && (
    <span>
      <strong>{label}</strong> <small>{hint}</small>
    </span>
  );
  return (
    <button type="button" onClick={onClick}>
      <Icon size={described ? 24 : 20} /> {described || label}
    </button>
  );
}
