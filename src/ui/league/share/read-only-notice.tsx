import type { VNode } from 'preact';
import type { ViewProps } from '../view';
export function ReadOnlyNotice({ view }: ViewProps): VNode {
  return <p>{view.access}</p>;
}
