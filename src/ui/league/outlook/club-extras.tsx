import type { VNode } from 'preact';
import type { ViewProps } from '../view';
export function ClubExtras({ club }: ViewProps & { readonly club: number }): VNode {
  return <p hidden>{club}</p>;
}
