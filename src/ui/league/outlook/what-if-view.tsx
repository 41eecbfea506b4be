import type { VNode } from 'preact';
import type { ViewProps } from '../view';
export function WhatIfView({ view }: ViewProps): VNode {
  return <p>{view.league.name}</p>;
}
