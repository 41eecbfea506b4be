import type { VNode } from 'preact';
export function LinkScreen({
  payload,
}: {
  readonly payload: string;
  readonly page: readonly string[];
}): VNode {
  return <p>{payload}</p>;
}
