import type { VNode } from 'preact';
import type { ViewProps } from '../view';
export function OutlookView({ view }: ViewProps): VNode {
  return <p>{view.league.name}</p>;
}
